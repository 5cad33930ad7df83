import runtime from "virtual:runtime";
import { Unzip, UnzipPassThrough } from "fflate";
import type { Bytes, GameFiles } from "../common/copy";
import { bytesOf, download } from "./downloads";

export const freeportFile = (name: string) => bytesOf(download(`${runtime.freeport.folder}/${name}`));

class StillDeflated extends UnzipPassThrough {
  static override compression = 8;
}

const inflated = (data: Bytes) => new Response(data).body?.pipeThrough(new DecompressionStream("deflate-raw"));

/** Every file is deflated. The browser inflates them several times as fast as JavaScript that has just started. */
async function unzipped(zip: Bytes): Promise<GameFiles> {
  const files: Promise<[string, Bytes]>[] = [];
  const reader = new Unzip((file) => {
    file.ondata = (_, data) => {
      files.push(bytesOf(Promise.resolve(new Response(inflated(data as Bytes)))).then((bytes) => [file.name, bytes]));
    };
    file.start();
  });
  reader.register(StillDeflated);
  reader.push(zip, true);
  return new Map(await Promise.all(files));
}

/** Without the music and the cut scenes. */
export const freeportData = () => freeportFile("GTADATA.zip").then(unzipped);
