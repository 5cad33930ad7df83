// Each call starts Python afresh. The Python side is `gta.host.browser.lab`.
import { expose } from "comlink";
import { deleteDB, openDB } from "idb";
import { PIECE } from "../common/copy";
import { copyOf } from "../game/copies";
import { Music } from "../game/music";
import { bootPython } from "../python/boot";
import { takeBytes, withBytes } from "../python/bridge";
import { idsOf, readLibrary } from "../storage/layers";

const SCRATCH = "gta-1997-benchmark";

async function start() {
  const pyodide = await bootPython({ others: ["importer", "multiplayer", "tools", "pefile"], forPlay: true });
  return { pyodide, host: pyodide.pyimport("gta.host.browser.lab") };
}

/** Python, and the stored copy or else Freeport, with music that is never late. */
async function startWithCopy() {
  const started = start();
  const [library, python] = [await readLibrary(), started.then(({ pyodide }) => pyodide)];
  const copy = await copyOf(library.copy ? idsOf(library) : "freeport", python);
  const music = new Music(copy, Infinity);
  await music.refresh();
  await music.fetchAll();
  return { files: await copy.files(), music, ...(await started) };
}

const lab = {
  async benchmark(name: string): Promise<object> {
    const { pyodide, host, files, music } = await startWithCopy();
    const heap = () => withBytes(pyodide.toPy(new Uint8Array(1)), ({ buffer }) => buffer.byteLength);
    return JSON.parse(host.run_benchmark(name, files, music, heap));
  },

  async play(run: object): Promise<object> {
    const { host, files, music } = await startWithCopy();
    return JSON.parse(host.play_headless(files, music, JSON.stringify(run)));
  },

  /** Inflates one piece from memory and writes it, over and over: no reading, checking or bookkeeping. */
  async timeBareImport(chunks: string[], size: number): Promise<number> {
    const piece = (await start()).host.BarePiece(chunks);
    const database = await openDB(SCRATCH, 1, { upgrade: (empty) => empty.createObjectStore("pieces") });
    const begun = performance.now();
    for (let at = 0; at < size; at += PIECE) await database.put("pieces", takeBytes(piece.inflate()), at);
    const time = performance.now() - begun;
    database.close();
    await deleteDB(SCRATCH);
    return time;
  },
};

export type Lab = typeof lab;

expose(lab);
