# `make play`, `make test` and `make test-long` each set everything up first, and rebuild only what changed.
MAKEFLAGS += --no-print-directory --jobs=2
.DELETE_ON_ERROR:
.PHONY: setup site wheel play test test-long test-native test-page test-wasm test-compiled test-chapters soak soak-page fuzz stand-ins playthrough film lint browser

BIN := $(CURDIR)/.venv/bin
TOOLCHAIN := wasm_ext/toolchain
PYODIDE := node_modules/pyodide
SHARE := .venv/share/gta
SITE := $(SHARE)/site
IN_PAGE := not long
ON_SOURCE := not long
IN_BROWSER := tests/browser tests/pyodide tests/full_size
NATIVE := $(addprefix --ignore=,$(IN_BROWSER))
ON_STAND_INS := $(addprefix playthrough-,102 103 202 203)
PLAYTHROUGHS := playthrough-1 $(ON_STAND_INS)
SOAKS := $(addprefix soak-,0 1 2 3 4 5 6 7 8 9)
.PHONY: $(PLAYTHROUGHS) $(SOAKS)
# For each parser, in `make fuzz`.
INPUTS := 5000
# gcc takes four times as long over the C that mypyc writes.
CLANG := CC="$(BIN)/python -m ziglang cc" LDSHARED="cc -shared"
WASM_PIP := $(BIN)/pip download --quiet --constraint requirements.txt --only-binary :all: --platform pyemscripten_2026_0_wasm32

sources = $(shell find $(1) -name __pycache__ -prune -o -type f -print)
# setuptools would go on packaging its copy of a module that has been removed.
forget_copies = find build/$(1)/lib* -type f ! -name 'gta_compiled*' ! -path '*/gta_ext/*.so' -delete 2>/dev/null || true
PACKAGE := $(call sources,gta importer wasm_ext/gta_ext $(dir $(wildcard wasm_ext/*/module.c))) setup.py pyproject.toml
SHELL_SOURCES := $(call sources,web site) vite.config.ts

setup: site build/stock.done
	@$(TOOLCHAIN)/programs.sh || true

site: build/native.done $(SITE)/index.html

wheel: site
	$(BIN)/python -m build --wheel --no-isolation --outdir build/dist

play: site
	$(BIN)/gta serve

# Two at a time, in this order. The page's tests take longest, so they start first, and the rest run beside them.
test: test-page lint test-native test-wasm

test-long: test-page lint test-native test-wasm test-compiled test-chapters

test-long: IN_PAGE := not whole_chapter
test-long: ON_SOURCE := not long or interpreted
test-long: PROGRAMS := firefox-esr WebKitWebDriver=webkit2gtk-driver Xvfb=xvfb pulseaudio parec=pulseaudio-utils tiled

test-page: browser
	$(BIN)/pytest --quiet -m "$(IN_PAGE)" $(filter-out tests/pyodide,$(IN_BROWSER))

test-wasm: browser
	$(BIN)/pytest --quiet -m "$(IN_PAGE)" tests/pyodide

test-native: browser
	$(BIN)/pytest --quiet -m "$(ON_SOURCE)" $(NATIVE)

test-chapters: browser
	$(BIN)/pytest --quiet -m whole_chapter $(IN_BROWSER)

# With the checkout off pytest's path, these three run the compiled package, which is ten times as fast.
test-compiled: browser
	$(BIN)/pytest -o pythonpath= --quiet -m "long and not interpreted" $(NATIVE) --ignore=tests/docs

# Ten parts of ten game hours, two at a time. `make soak-3` plays one.
soak: $(SOAKS)

$(SOAKS): soak-%: site
	$(BIN)/pytest -o pythonpath= --verbose --tb=short tests/soak/hundred_hours.py -k part$*

fuzz: browser build/sanitised.done
	GTA_FUZZ=$(INPUTS) tests/fuzz/sanitised.sh run build/sanitised $(BIN)/pytest

# In real time, so nothing else should be running. `make soak-page MINUTES=5` is shorter.
soak-page: browser
	$(BIN)/pytest -s tests/browser/half_hour.py

# San Andreas and Vice City, made from the street plans and scripts in GTA_TEST_DATA. Lay them over the demo.
stand-ins: .venv/.done
	rm -rf build/stand-ins
	PYTHONPATH=importer $(BIN)/python -m tests.stand_ins "$${GTA_TEST_DATA:?}" build/stand-ins

# Records the real chapters again, two at a time. `make playthrough-102` records one.
playthrough: $(PLAYTHROUGHS)

playthrough-1: OVER_THE_DEMO = "$$GTA_TEST_DATA/chapter1"
$(ON_STAND_INS): OVER_THE_DEMO = build/stand-ins
$(ON_STAND_INS): stand-ins

$(PLAYTHROUGHS): playthrough-%: build/native.done
	$(BIN)/python -P tests/replays/record.py $* "$${GTA_TEST_DATA:?}/demo" $(OVER_THE_DEMO)

# The README's moving picture: the novice's getaway in Closing Down. Look at it after a change to the rules or the story.
film: site
	$(BIN)/gta run --chapter 2 --start-at 1979 --autopilot novice --seed 2 --size 640x360 --frames 2560 --video build/chase.mp4
	ffmpeg -v error -y -sseof -8 -i build/chase.mp4 -c:v libwebp_anim -quality 27 -loop 0 docs/images/chase.webp

browser: site build/stock.done
	@$(TOOLCHAIN)/programs.sh $(PROGRAMS)

lint: build/native.done node_modules/.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/clang-format --dry-run --Werror wasm_ext/*/*.[ch]
	$(BIN)/mypy gta importer wasm_ext setup.py
	PYTHONPATH=importer $(BIN)/lint-imports --cache-dir build/import-linter
	npx tsc --project web
	npx tsc --project web/worklet
	npx biome check --error-on-warnings

.venv/.done: requirements.txt
	$(TOOLCHAIN)/environment.sh .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements.txt
	touch $@

node_modules/.done: package-lock.json
	npm ci --loglevel error
	touch $@

build/miniaudio.done: $(TOOLCHAIN)/miniaudio.sh | .venv/.done
	$(TOOLCHAIN)/miniaudio.sh $(BIN)/pip build/miniaudio
	touch $@

build/native.done: .venv/.done build/miniaudio.done $(PACKAGE)
	$(call forget_copies,native)
	GTA_WITHOUT_SITE=1 $(CLANG) $(BIN)/pip install --quiet --no-deps --no-build-isolation --force-reinstall .
	touch $@

build/sanitised.done: .venv/.done build/miniaudio.done $(call sources,wasm_ext/gta_ext $(dir $(wildcard wasm_ext/*/module.c)))
	tests/fuzz/sanitised.sh build build/sanitised $(BIN)/python
	touch $@

build/cross.done: .venv/.done node_modules/.done $(TOOLCHAIN)/cross_environment.py $(TOOLCHAIN)/emcc.py
	$(BIN)/python $(TOOLCHAIN)/cross_environment.py $(PYODIDE) build/cross
	rm -rf build/wheels
	$(WASM_PIP) --dest build/wheels numpy pefile pycdlib pytest pyodide-tblib
	touch $@

build/wasm.done: build/cross.done build/miniaudio.done $(PACKAGE)
	$(call forget_copies,wasm)
	rm -f build/wheels/gta-*.whl
	PATH="$(CURDIR)/build/cross/bin:$(BIN):$$PATH" PYODIDE_ROOT="$(CURDIR)/build/cross/xbuildenv/pyodide-root" \
	SKIP_EMSCRIPTEN_VERSION_CHECK=1 pyodide build --no-isolation --exports whole_archive --outdir build/wheels \
		>build/wasm.log 2>&1 || { cat build/wasm.log; exit 1; }
	node $(TOOLCHAIN)/check_imports.mjs $(PYODIDE)/pyodide.asm.wasm $$(find build/wasm -name '*.so')
	touch $@

# Without the columns of its tracebacks, bytecode compresses a quarter smaller.
build/runtime.done: build/wasm.done build/native.done $(addprefix $(TOOLCHAIN)/,runtime.py trimming.py bundling.py page_imports.py libraries.py wasm_file.py)
	$(BIN)/python -X no_debug_ranges $(TOOLCHAIN)/runtime.py page $(PYODIDE) build/wheels build/runtime
	touch $@

build/stock.done: build/wasm.done $(TOOLCHAIN)/runtime.py
	$(BIN)/python $(TOOLCHAIN)/runtime.py stock $(PYODIDE) build/wheels $(SHARE)/stock
	touch $@

build/freeport.done: build/native.done
	$(BIN)/python -P $(TOOLCHAIN)/freeport.py build/freeport
	touch $@

$(SITE)/index.html: build/runtime.done build/freeport.done $(SHELL_SOURCES)
	npx vite build --logLevel warn
