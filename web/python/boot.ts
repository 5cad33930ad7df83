import runtime from "virtual:runtime";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { OnProgress } from "../common/copy";
import { failure } from "../common/failure";

export type Package = "numpy" | "gta" | "pefile";

/** A worker's script lies one folder below the site's root. */
const urlOf = (name: keyof typeof runtime.files) => new URL(`../${runtime.files[name].path}`, location.href).href;

const cannotDownload = () => failure("download", "Part of the game could not be downloaded.");

/**
 * Pyodide fetches its own files, tells nothing of their progress, and waits for ever if one fails. So this watches
 * every download of the worker, and rejects at the first that fails.
 */
function watchDownloads(received: (bytes: number) => void): Promise<never> {
  const plainFetch = fetch;
  return new Promise((_, reject) => {
    const count = async (download: Promise<Response>) => {
      const response = (await download).clone();
      if (!response.ok) throw cannotDownload();
      await response.body?.pipeTo(new WritableStream({ write: (chunk) => received(chunk.length) }));
    };
    self.fetch = (...request) => {
      const download = plainFetch(...request);
      count(download).catch(() => reject(cannotDownload()));
      return download;
    };
  });
}

async function start(packages: Package[]): Promise<PyodideAPI> {
  const indexURL = new URL(".", urlOf("wasm")).href;
  const [pyodide, ...archives] = await Promise.all([
    import(/* @vite-ignore */ `${indexURL}pyodide.mjs`).then((module: { loadPyodide: typeof loadPyodide }) =>
      module.loadPyodide({ indexURL, stdLibURL: urlOf("python"), lockFileContents: runtime.lock }),
    ),
    ...packages.map(async (name) => (await fetch(urlOf(name))).arrayBuffer()),
  ]).catch((error) => {
    throw error instanceof TypeError ? cannotDownload() : error;
  });
  const site = pyodide.pyimport("site");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: site.getsitepackages()[0] });
  return pyodide;
}

export function bootPython(packages: Package[], progress: OnProgress = () => {}): Promise<PyodideAPI> {
  const total = (["wasm", "python", ...packages] as const).reduce((sum, name) => sum + runtime.files[name].size, 0);
  let done = 0;
  const failed = watchDownloads((bytes) => {
    done += bytes;
    progress(done, total);
  });
  return Promise.race([failed, start(packages)]);
}
