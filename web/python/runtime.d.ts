/** Written by wasm_ext/toolchain/runtime.py. */
declare module "virtual:runtime" {
  const runtime: {
    files: Record<"wasm" | "python" | "numpy" | "gta" | "pefile", { path: string; size: number }>;
    lock: string;
  };
  export default runtime;
}
