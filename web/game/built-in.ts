import runtime from "virtual:runtime";
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import { type Bytes, type Copy, type GameFiles, PIECE, type Sizes } from "../common/copy";
import { importFrom } from "../python/boot";
import { freeportData, freeportFile } from "../python/freeport";

const { tracks, cutScenes } = runtime.freeport;
const UNZIP_PAUSE_MS = 50;

/** For a game that has started. Without these, a cut scene shows only its subtitles. */
export async function addCutScenes(files: GameFiles): Promise<void> {
  const zip = await freeportFile("CUTSCENES.zip");
  for (const wanted of cutScenes.filter((name) => !files.has(name))) {
    files.set(wanted, unzipSync(zip, { filter: ({ name }) => name === wanted })[wanted] as Bytes);
    // All at once, they would hold up a tick for long enough to hear.
    await new Promise((done) => setTimeout(done, UNZIP_PAUSE_MS));
  }
}

/** Freeport, from the site's own files. A track is fetched when it is first played, and Python decodes it. */
export class BuiltInCopy implements Copy {
  constructor(private readonly python: Promise<PyodideAPI>) {}

  files(): Promise<GameFiles> {
    return freeportData();
  }

  async tracks(): Promise<Sizes> {
    return tracks;
  }

  async piece(track: string, index: number): Promise<Bytes | undefined> {
    const decoder = this.python.then((pyodide) => importFrom(pyodide, "audio", "gta_ext.audio"));
    const [ogg] = await Promise.all([freeportFile(track), decoder]);
    return ogg.slice(index * PIECE, (index + 1) * PIECE);
  }
}
