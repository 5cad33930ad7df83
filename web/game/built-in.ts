import runtime from "virtual:runtime";
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import { type Bytes, type Copy, type GameFiles, PIECE, type Sizes } from "../common/copy";
import { importFrom } from "../python/boot";
import { bytesOf, download } from "../python/downloads";

const { folder, tracks } = runtime.freeport;

async function unzipped(name: string): Promise<[string, Bytes][]> {
  return Object.entries(unzipSync(await bytesOf(download(`${folder}/${name}`))) as Record<string, Bytes>);
}

/** For a game that has started. Without these, a cut scene shows only its subtitles. */
export async function addCutScenes(files: GameFiles): Promise<void> {
  for (const [name, data] of await unzipped("CUTSCENES.zip")) files.set(name, data);
}

/** Freeport, from the site's own files. A track is fetched when it is first played, and Python decodes it. */
export class BuiltInCopy implements Copy {
  constructor(private readonly python: Promise<PyodideAPI>) {}

  async files(): Promise<GameFiles> {
    return new Map(await unzipped("GTADATA.zip"));
  }

  async tracks(): Promise<Sizes> {
    return tracks;
  }

  async piece(track: string, index: number): Promise<Bytes | undefined> {
    const decoder = this.python.then((pyodide) => importFrom(pyodide, "audio", "gta_ext.audio"));
    const [ogg] = await Promise.all([bytesOf(download(`${folder}/${track}`)), decoder]);
    return ogg.slice(index * PIECE, (index + 1) * PIECE);
  }
}
