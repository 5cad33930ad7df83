// The runtime's files, each of which is compressed: see wasm_ext/toolchain/runtime.py.
import runtime from "virtual:runtime";
import { cannotDownload, download, siteUrl } from "./downloads";

export type Pack = keyof typeof runtime.files;
/** Is told each number of bytes that has been downloaded. */
export type OnReceived = (bytes: number) => void;

const WASM = "application/wasm";

/** Unpacks as it arrives. Its type is that of wasm, since only the compiler looks at it. */
export async function unpacked(name: Pack, received: OnReceived): Promise<Response> {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      received(chunk.length);
      next.enqueue(chunk);
    },
  });
  const { body } = await download(runtime.files[name].path);
  const stream = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": WASM } });
}

/**
 * A wasm module as the service worker keeps it, once that has stored the site. A browser reuses its compiled code
 * for a module that comes straight from a cache, but never for one that is unpacked on the way.
 */
export async function keptWasm(name: Pack, received: OnReceived): Promise<Response> {
  const { path, size } = runtime.files[name];
  if (!(await caches.match(siteUrl(path)))) throw cannotDownload();
  const response = await download(`${path}.wasm`);
  if (response.headers.get("Content-Type") !== WASM) throw cannotDownload();
  received(size);
  return response;
}
