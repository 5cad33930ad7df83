// Pyodide uses two small wasm-gc modules where they compile, and plain JavaScript elsewhere. One of them crashes the
// page on some versions of iOS, though it compiles: see "wasm-gc on iOS" in docs/architecture.md.

/** An export of each: CPython's call trampoline, and Pyodide's marker for errors. */
const GC_EXPORTS = ["trampoline_call", "JsvError_Check"];

/**
 * A test of the bug itself would crash, so this tests for features that WebKit gained after the fix.
 * A browser that can suspend WebAssembly must keep the trampoline, since it cannot suspend through JavaScript.
 */
const isGcSafe = () => "sumPrecise" in Math || "Suspending" in WebAssembly;

function unlessGc(module: WebAssembly.Module): WebAssembly.Module {
  const usesGc = WebAssembly.Module.exports(module).some(({ name }) => GC_EXPORTS.includes(name));
  if (usesGc) throw new WebAssembly.CompileError("wasm-gc may crash this browser");
  return module;
}

/** Call it before Pyodide is imported. Where the modules may crash, they then fail to compile. */
export function avoidBrokenGc(): void {
  if (isGcSafe()) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (...given) => compile(...given).then(unlessGc);
  WebAssembly.Module = new Proxy(Module, { construct: (_, given) => unlessGc(Reflect.construct(Module, given)) });
}
