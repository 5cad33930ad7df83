// Chromium compiles a wasm function when it is first called, which would hold up a tick, and shares the code among
// threads. So this worker calls the functions of a library, in an instance of its own that is connected to nothing.

const MEMORY_PAGES = 256;
const TABLE_SIZE = 1 << 16;
/** As an address it is out of bounds, so a function traps as soon as it uses one. */
const NOWHERE = -1;

function refuse(): never {
  throw undefined;
}

function dummyImports(library: WebAssembly.Module): WebAssembly.Imports {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module, name, kind } of WebAssembly.Module.imports(library)) {
    const dummies: Record<string, () => WebAssembly.ImportValue> = {
      global: () => new WebAssembly.Global({ value: "i32", mutable: !name.endsWith("_base") }),
      memory: () => new WebAssembly.Memory({ initial: MEMORY_PAGES }),
      table: () => new WebAssembly.Table({ element: "anyfunc", initial: TABLE_SIZE }),
    };
    imports[module] = Object.assign(imports[module] ?? {}, { [name]: dummies[kind]?.() ?? refuse });
  }
  return imports;
}

/** wasm_ext/toolchain/libraries.py adds the table. */
function callEveryFunction(library: WebAssembly.Module): void {
  const functions = new WebAssembly.Instance(library, dummyImports(library)).exports.functions as WebAssembly.Table;
  for (let at = 0; at < functions.length; at++) {
    const called = functions.get(at);
    try {
      called(...Array(called.length).fill(NOWHERE));
    } catch {
      // It was compiled before it failed.
    }
  }
}

Object.assign(Error, { stackTraceLimit: 0 });
self.onmessage = ({ data: libraries }: MessageEvent<WebAssembly.Module[]>) => {
  for (const library of libraries) callEveryFunction(library);
  self.close();
};
