// The large extension modules. Pyodide would compile each from bytes as it is imported, which no browser caches.
import { cannotDownload } from "./downloads";
import { keptWasm, type OnReceived, unpacked } from "./packs";

export const LIBRARIES = ["raster", "gta_compiled", "multiarray"] as const;
/** In a stub, it holds the library's name: see wasm_ext/toolchain/libraries.py. */
const STUB_SECTION = "library";

function compile(name: (typeof LIBRARIES)[number], received: OnReceived): Promise<WebAssembly.Module> {
  const response = keptWasm(name, received).catch(() => unpacked(name, received));
  return WebAssembly.compileStreaming(response).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? error : cannotDownload();
  });
}

/** It compiles the game's functions, so that no tick waits for one. Play works without it. */
function startCompiler(): Worker {
  const compiler = new Worker(new URL("./compiler.ts", import.meta.url), { type: "module" });
  compiler.onerror = (event) => event.preventDefault();
  return compiler;
}

/** Compiles them as they arrive. From then on, compiling a library's stub gives the library. */
export async function compileLibraries(received: OnReceived, forPlay: boolean): Promise<void> {
  // At once, since a worker cannot start while Python keeps its parent busy.
  const compiler = forPlay ? startCompiler() : undefined;
  const entries = LIBRARIES.map(async (name) => [name, await compile(name, received)] as const);
  const libraries = new Map<string, WebAssembly.Module>(await Promise.all(entries));
  compiler?.postMessage([libraries.get("raster"), libraries.get("gta_compiled")]);
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, given) {
      const module = Reflect.construct(Module, given);
      const [name] = Module.customSections(module, STUB_SECTION);
      return libraries.get(new TextDecoder().decode(name)) ?? module;
    },
  });
}
