import runtime from "virtual:runtime";
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { OnProgress } from "../common/copy";
import { bytesOf, cannotDownload, siteUrl } from "./downloads";
import { compileLibraries, LIBRARIES } from "./libraries";
import { keptWasm, unpacked } from "./packs";
import { avoidBrokenGc } from "./wasm-gc";

export type Package = "pefile" | "pycdlib" | "audio" | "importer" | "modding" | "multiplayer" | "tools";

/** Pyodide fetches two of its files by URL, so those requests are answered with our decompressed copies. */
function interceptFetches(answers: Record<string, Promise<Response>>): void {
  const plainFetch = fetch;
  self.fetch = (...request) => answers[String(request[0])] ?? plainFetch(...request);
}

async function interpreter(wasm: Promise<Response>, library: Promise<Response>): Promise<PyodideAPI> {
  const indexURL = siteUrl(`${runtime.scripts}/`);
  interceptFetches({ [`${indexURL}pyodide.asm.wasm`]: wasm, [`${indexURL}python_stdlib.zip`]: library });
  avoidBrokenGc();
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(/* @vite-ignore */ indexURL + name));
  const [loader, core] = await Promise.all(scripts).catch(() => Promise.reject(cannotDownload()));
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL,
    createPyodideModule: core.default,
    lockFileContents: runtime.lock,
    env: { PYTHONOPTIMIZE: "2" },
  });
}

function install(pyodide: PyodideAPI, archives: Uint8Array[]): void {
  const folder = pyodide.pyimport("site").getsitepackages()[0];
  for (const [name, data] of archives.flatMap((archive) => Object.entries(unzipSync(archive)))) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
  // wasm_ext/toolchain/page_imports.py.
  pyodide.pyimport("sitecustomize").add_installed();
}

/** For a Python that is running already. */
export async function addPackage(pyodide: PyodideAPI, name: Package): Promise<void> {
  install(pyodide, [await bytesOf(unpacked(name, () => {}))]);
}

const imported = new WeakMap<PyodideAPI, Map<Package, Promise<void>>>();

/** Imports a module of a package that the game starts without. That is fetched once, unless the fetch fails. */
export async function importFrom<Module>(pyodide: PyodideAPI, name: Package, module: string): Promise<Module> {
  const packages = imported.get(pyodide) ?? new Map<Package, Promise<void>>();
  const adding = packages.get(name) ?? addPackage(pyodide, name);
  imported.set(pyodide, packages.set(name, adding));
  adding.catch(() => packages.delete(name));
  await adding;
  return pyodide.pyimport(module);
}

interface Purpose {
  /** The packages that it needs besides numpy and the game. */
  others?: Package[];
  forPlay?: boolean;
  progress?: OnProgress;
}

export async function bootPython({ others = [], forPlay = false, progress }: Purpose): Promise<PyodideAPI> {
  const packages = ["numpy", "gta", ...others] as const;
  const packs = ["wasm", "python", ...LIBRARIES, ...packages] as const;
  const total = packs.reduce((sum, name) => sum + runtime.files[name].size, 0);
  let done = 0;
  function received(bytes: number): void {
    done += bytes;
    progress?.(done, total);
  }
  // Pyodide hangs if one of its downloads is cut off, so a clone of each is read to detect that.
  const brokenOff = Promise.withResolvers<never>();
  function watched(response: Promise<Response>): Promise<Response> {
    bytesOf(response.then((whole) => whole.clone())).catch(brokenOff.reject);
    return response;
  }
  const wasm = keptWasm("wasm", received).catch(() => watched(unpacked("wasm", received)));
  const [pyodide, archives] = await Promise.all([
    Promise.race([interpreter(wasm, watched(unpacked("python", received))), brokenOff.promise]),
    Promise.all(packages.map((name) => bytesOf(unpacked(name, received)))),
    compileLibraries(received, forPlay),
  ]);
  install(pyodide, archives);
  return pyodide;
}
