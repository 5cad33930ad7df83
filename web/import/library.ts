// What is stored, as the importer needs it to tell a new copy from the rest of this one and from a mod.
import type { GameFiles } from "../common/copy";
import { kindOf } from "../common/failure";
import { freeportData } from "../python/freeport";
import type { Layer } from "../storage/database";
import { readLibrary, wholeTracks } from "../storage/layers";
import { StoredCopy } from "../storage/stored-copy";

/** `JsLayer` in `gta.host.browser.importing`. `about` has the other fields of `gta_importer.purposes.Layer`. */
export interface StoredLayer {
  /** Freeport has none. */
  layer?: Layer;
  files: GameFiles;
  about: string;
}

async function load(stored: Layer): Promise<StoredLayer> {
  const tracks = await wholeTracks(stored);
  const layer = { ...stored, tracks };
  const { name, awaited, report } = layer;
  const about = {
    name,
    file_names: Object.keys(layer.files),
    tracks,
    awaited,
    off: Boolean(layer.off),
    edition: report.edition,
    absent: report.absent,
    chapters: report.chapters.map(({ number }) => number),
  };
  const files = about.file_names.length > 0 ? await new StoredCopy([layer.id]).files() : new Map();
  return { layer, files, about: JSON.stringify(about) };
}

function ignoreMissing(error: unknown): undefined {
  if (kindOf(error) !== "lost" && kindOf(error) !== "refused") throw error;
  return undefined;
}

async function loadFreeport(): Promise<StoredLayer> {
  const files = await freeportData();
  return { files, about: JSON.stringify({ name: "Freeport", file_names: [...files.keys()] }) };
}

/** The copy or Freeport, and then its mods, except any that the browser has evicted. Empty if there is no such copy. */
async function storedLayers(over: Layer["over"]): Promise<StoredLayer[]> {
  const library = await readLibrary().catch(ignoreMissing);
  const base = over ? loadFreeport() : library?.copy && load(library.copy).catch(ignoreMissing);
  const mods = base ? (library?.allMods.filter((mod) => mod.over === over) ?? []) : [];
  const loaded = await Promise.all([base, ...mods.map((layer) => load(layer).catch(ignoreMissing))]);
  return loaded[0] ? loaded.filter((layer) => layer !== undefined) : [];
}

/** Frees the files' buffers afterwards, since the garbage collector would keep them through the import. */
export async function withStoredLayers<T>(
  work: (stored: StoredLayer[]) => Promise<T>,
  over?: Layer["over"],
): Promise<T> {
  const stored = await storedLayers(over);
  return work(stored).finally(() => {
    for (const { files } of stored) for (const file of files.values()) file.buffer.transfer(0);
  });
}
