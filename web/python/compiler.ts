// Chromium compiles a wasm function when it is first called, which would hold up a tick, and shares the code among
// threads. So this worker calls the functions of a library, in an instance of its own that is connected to nothing.

const MEMORY_PAGES = 256;
const TABLE_SIZE = 1 << 16;
/** As an address it is out of bounds, so a function traps as soon as it uses one. */
const NOWHERE = -1;
/** A pause lets the browser end this worker when its page has gone. */
const CALLS_BETWEEN_PAUSES = 1000;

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
async function callEveryFunction(library: WebAssembly.Module): Promise<void> {
  const functions = new WebAssembly.Instance(library, dummyImports(library)).exports.functions as WebAssembly.Table;
  for (let at = 0; at < functions.length; at++) {
    if (at % CALLS_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
    const called = functions.get(at);
    try {
      called(...Array(called.length).fill(NOWHERE));
    } catch {
      // It was compiled before it failed.
    }
  }
}

Object.assign(Error, { stackTraceLimit: 0 });
self.onmessage = async ({ data: libraries }: MessageEvent<WebAssembly.Module[]>) => {
  for (const library of libraries) await callEveryFunction(library);
  self.close();
};
