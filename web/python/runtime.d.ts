/** Written by wasm_ext/toolchain/runtime.py. */
declare module "virtual:runtime" {
  const runtime: {
    files: Record<
      | "wasm"
      | "multiarray"
      | "gta_compiled"
      | "raster"
      | "python"
      | "numpy"
      | "gta"
      | "pefile"
      | "pycdlib"
      | "audio"
      | "importer"
      | "modding"
      | "multiplayer"
      | "tools",
      { path: string; size: number }
    >;
    scripts: string;
    lock: string;
    /** Written by wasm_ext/toolchain/freeport.py. */
    freeport: { folder: string; size: number; tracks: Record<string, number>; cutScenes: string[] };
  };
  export default runtime;
}
