// Mods are stored as they were dropped, and packed at each start, so they follow any change in what lies beneath.
import type { PyodideAPI } from "pyodide";
import { type Bytes, type Copy, type GameFiles, isOrdinary, type Sizes } from "../common/copy";
import { importFrom } from "../python/boot";
import { callPython } from "../python/bridge";
import type { Layer } from "../storage/database";
import { StoredCopy } from "../storage/stored-copy";

/** The mod of a preview. It is checked as it is packed, which sets its `warnings`. */
export interface EditedMod {
  files: GameFiles;
  warnings: string[];
}

/** `gta.host.browser.mods`. */
interface Host {
  lay(layers: GameFiles[], edited: GameFiles | undefined, put: (name: string, data: Bytes) => unknown): string;
}

async function hostFor(pyodide: PyodideAPI, names: string[]): Promise<Host> {
  const ordinary = names.filter(isOrdinary);
  const [host] = await Promise.all([
    importFrom<Host>(pyodide, "importer", "gta.host.browser.mods"),
    ordinary.length > 0 && importFrom(pyodide, "modding", "gta.modding"),
    ordinary.some((name) => /\.wav$/i.test(name)) && importFrom(pyodide, "audio", "gta_ext.audio"),
  ]);
  return host;
}

const filesOf = ({ id, files }: Layer): GameFiles | Promise<GameFiles> =>
  Object.keys(files).length > 0 ? new StoredCopy([id]).files() : new Map();

const stem = (track: string) => track.replace(/\.\w+$/, "");

/** Freeport or a copy, with mods over it. */
export class ModdedCopy implements Copy {
  private readonly music: StoredCopy;

  constructor(
    private readonly base: Copy,
    private readonly mods: Layer[],
    private readonly python: Promise<PyodideAPI>,
    private readonly edited?: EditedMod,
  ) {
    this.music = new StoredCopy(mods.map(({ id }) => id));
  }

  async files(): Promise<GameFiles> {
    const { edited } = this;
    const [pyodide, files, ...mods] = await Promise.all([this.python, this.base.files(), ...this.mods.map(filesOf)]);
    const names = [...mods, ...(edited ? [edited.files] : [])].flatMap((each) => [...each.keys()]);
    const host = await hostFor(pyodide, names);
    const start = performance.now();
    const warnings = callPython(() => host.lay([files, ...mods], edited?.files, (name, data) => files.set(name, data)));
    performance.measure("build", { start });
    if (edited) edited.warnings = JSON.parse(warnings);
    return files;
  }

  /** A mod's `TRACK1.WAV` takes the place of Freeport's `TRACK1.OGG`. */
  async tracks(): Promise<Sizes> {
    const [beneath, own] = await Promise.all([this.base.tracks(), this.mods.length > 0 ? this.music.tracks() : {}]);
    const replaced = Object.keys(own).map(stem);
    return {
      ...Object.fromEntries(Object.entries(beneath).filter(([name]) => !replaced.includes(stem(name)))),
      ...own,
    };
  }

  async piece(track: string, index: number): Promise<Bytes | undefined> {
    return (await this.music.piece(track, index)) ?? this.base.piece(track, index);
  }
}
