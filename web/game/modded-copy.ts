// Mods are stored as they were dropped, and packed again after any change in them or in what lies beneath.
import runtime from "virtual:runtime";
import { unzipSync, zipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import { type Bytes, type Copy, type GameFiles, isOrdinary, type Sizes, totalSize } from "../common/copy";
import { importFrom } from "../python/boot";
import { callPython } from "../python/bridge";
import type { Layer } from "../storage/database";
import { isMod } from "../storage/layers";
import { readPackedMods, writePackedMods } from "../storage/packed-mods";
import { StoredCopy } from "../storage/stored-copy";

/** The mod of a preview. It is checked as it is packed, which sets its `warnings`. */
export interface EditedMod {
  files: GameFiles;
  warnings: string[];
}

/** The files that the mods replace or add, by name. */
type Changes = Record<string, Bytes>;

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

/** A zip cannot hold every date that a device's clock may show. */
const PLAIN_ZIP = { level: 0, mtime: "2000-01-01" } as const;

const stem = (track: string) => track.replace(/\.\w+$/, "");

/** Names all that packing depends on: the release, and the layers. A layer's files never change, but it may gain some. */
const inputsOf = (layers: Layer[]): string =>
  JSON.stringify([runtime.files, runtime.freeport.folder, layers.map(({ id, files }) => [id, totalSize(files)])]);

/** Freeport or a copy, with mods over it. `layers` are the stored copy, if that is the base, and the mods. */
export class ModdedCopy implements Copy {
  private readonly mods: Layer[];
  private readonly music: StoredCopy;

  constructor(
    private readonly base: Copy,
    private readonly layers: Layer[],
    private readonly python: Promise<PyodideAPI>,
    private readonly edited?: EditedMod,
  ) {
    this.mods = layers.filter(isMod);
    this.music = new StoredCopy(this.mods.map(({ id }) => id));
  }

  async files(): Promise<GameFiles> {
    const beneath = this.base.files();
    const [files, changes] = await Promise.all([beneath, this.edited ? this.pack(beneath) : this.packOnce(beneath)]);
    return new Map([...files, ...Object.entries(changes)]);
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

  private async packOnce(beneath: Promise<GameFiles>): Promise<Changes> {
    const [game, inputs] = [this.layers.every(isMod) ? "freeport" : "copy", inputsOf(this.layers)] as const;
    const kept = await readPackedMods(game, inputs);
    if (kept) return unzipSync(kept) as Changes;
    const changes = await this.pack(beneath);
    await writePackedMods(game, inputs, zipSync(changes, PLAIN_ZIP) as Bytes);
    return changes;
  }

  private async pack(beneath: Promise<GameFiles>): Promise<Changes> {
    const { edited } = this;
    const [pyodide, files, ...mods] = await Promise.all([this.python, beneath, ...this.mods.map(filesOf)]);
    const names = [...mods, ...(edited ? [edited.files] : [])].flatMap((each) => [...each.keys()]);
    const host = await hostFor(pyodide, names);
    const changes: Changes = {};
    const put = (name: string, data: Bytes) => {
      changes[name] = data;
    };
    const start = performance.now();
    const warnings = callPython(() => host.lay([files, ...mods], edited?.files, put));
    performance.measure("build", { start });
    if (edited) edited.warnings = JSON.parse(warnings);
    return changes;
  }
}
