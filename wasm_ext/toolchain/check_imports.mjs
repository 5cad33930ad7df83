// Usage: check_imports.mjs PYODIDE_WASM MODULE...
// A wasm module that names a function nobody has still links and loads, then kills Pyodide when it is called.
import { readFileSync } from "node:fs";

const FROM_THE_LOADER = ["memory", "__indirect_function_table", "__stack_pointer", "__memory_base", "__table_base"];

const compile = (path) => new WebAssembly.Module(readFileSync(path));
const exported = (module) => WebAssembly.Module.exports(module).map(({ name }) => name);

const [runtime, ...paths] = process.argv.slice(2);
const provided = [...FROM_THE_LOADER, ...exported(compile(runtime))];
for (const path of paths) {
  const module = compile(path);
  const known = new Set([...provided, ...exported(module)]);
  const unknown = WebAssembly.Module.imports(module).filter(({ name }) => !known.has(name));
  if (unknown.length > 0) {
    console.error(`${path} needs ${unknown.map(({ name }) => name).join(", ")}, which Pyodide does not have`);
    process.exitCode = 1;
  }
}
