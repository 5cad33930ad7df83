import runtime from "virtual:runtime";
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { OnProgress } from "../common/copy";
import { bytesOf, cannotDownload, download, siteUrl } from "./downloads";

export type Package =
  "numpy" | "gta" | "pefile" | "pycdlib" | "audio" | "importer" | "modding" | "multiplayer" | "tools";
type Pack = keyof typeof runtime.files;

/** Unpacks as it arrives. */
async function unpacked(name: Pack, received: (bytes: number) => void): Promise<Response> {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      received(chunk.length);
      next.enqueue(chunk);
    },
  });
  const { body } = await download(runtime.files[name].path);
  const stream = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: name === "wasm" ? { "Content-Type": "application/wasm" } : {} });
}

/**
 * The interpreter as the service worker keeps it, once that has stored the site. A browser reuses its optimised code
 * for a module that comes straight from a cache, but never for one that is unpacked on the way.
 */
async function cachedInterpreter(): Promise<Response> {
  const { path } = runtime.files.wasm;
  if (!(await caches.match(siteUrl(path)))) throw cannotDownload();
  const response = await download(`${path}.wasm`);
  if (response.headers.get("Content-Type") !== "application/wasm") throw cannotDownload();
  return response;
}

/** Pyodide fetches two of its files by URL, so those requests are answered with our decompressed copies. */
function interceptFetches(answers: Record<string, Promise<Response>>): void {
  const plainFetch = fetch;
  self.fetch = (...request) => answers[String(request[0])] ?? plainFetch(...request);
}

async function interpreter(wasm: Promise<Response>, library: Promise<Response>): Promise<PyodideAPI> {
  const indexURL = siteUrl(`${runtime.scripts}/`);
  interceptFetches({ [`${indexURL}pyodide.asm.wasm`]: wasm, [`${indexURL}python_stdlib.zip`]: library });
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
}

/** For a Python that is running already. */
export async function addPackage(pyodide: PyodideAPI, name: Package): Promise<void> {
  install(pyodide, [await bytesOf(unpacked(name, () => {}))]);
  // `importlib.invalidate_caches` needs a module that the page leaves out.
  pyodide.pyimport("sys").path_importer_cache.clear();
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

export async function bootPython(packages: Package[], progress: OnProgress = () => {}): Promise<PyodideAPI> {
  const total = (["wasm", "python", ...packages] as const).reduce((sum, name) => sum + runtime.files[name].size, 0);
  let done = 0;
  function received(bytes: number): void {
    done += bytes;
    progress(done, total);
  }
  // Pyodide hangs if one of its downloads is cut off, so a clone of each is read to detect that.
  const brokenOff = Promise.withResolvers<never>();
  function watched(response: Promise<Response>): Promise<Response> {
    bytesOf(response.then((whole) => whole.clone())).catch(brokenOff.reject);
    return response;
  }
  const kept = cachedInterpreter().then((response) => {
    received(runtime.files.wasm.size);
    return response;
  });
  const wasm = kept.catch(() => watched(unpacked("wasm", received)));
  const [pyodide, archives] = await Promise.all([
    Promise.race([interpreter(wasm, watched(unpacked("python", received))), brokenOff.promise]),
    Promise.all(packages.map((name) => bytesOf(unpacked(name, received)))),
  ]);
  install(pyodide, archives);
  return pyodide;
}
