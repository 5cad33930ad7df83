import { pieceCount, type Sizes, type Source, totalSize } from "../common/copy";
import { kindOf } from "../common/failure";
import { STORAGE_NAME } from "../common/preview";
import { atomically, type Layer, withDatabase } from "./database";
import { deletePackedMods } from "./packed-mods";

/** `mods` lie over the copy, later ones over earlier ones. `allMods` has those that are switched off too. */
export interface Library {
  copy: Layer | undefined;
  mods: Layer[];
  freeportMods: Layer[];
  allMods: Layer[];
}

const CHANGES = `${STORAGE_NAME}-storage`;
const announcer = new BroadcastChannel(CHANGES);

export const layerSize = (layer: Layer): number => totalSize(layer.files) + totalSize(layer.tracks);

export const isMod = ({ kind }: Layer): boolean => kind === "mod";

/** A new copy replaces a complete one only once it is complete itself. */
export function libraryOf(layers: Layer[]): Library {
  const copies = layers.filter(({ kind }) => kind === "copy");
  const newestWhole = copies.findLast(({ awaited }) => awaited.length === 0);
  const allMods = layers.filter(isMod);
  return {
    copy: newestWhole ?? copies.toSorted((a, b) => layerSize(a) - layerSize(b)).at(-1),
    mods: allMods.filter(({ over, off }) => !over && !off),
    freeportMods: allMods.filter(({ over, off }) => over && !off),
    allMods,
  };
}

export const idsOf = ({ copy, mods }: Library): number[] => [...(copy ? [copy] : []), ...mods].map(({ id }) => id);

export const readLayers = (): Promise<Layer[]> => withDatabase((database) => database.getAll("layers"));

export const readLibrary = async (): Promise<Library> => libraryOf(await readLayers());

export const modsOver = async (source: Source): Promise<Layer[]> => (await layersOf(source)).filter(isMod);

/** The source's stored copy and mods. Freeport plays even where storage is refused, or is of a newer version. */
export async function layersOf(source: Source): Promise<Layer[]> {
  if (source instanceof MessagePort) return [];
  if (source !== "freeport") return (await readLayers()).filter(({ id }) => source.includes(id));
  return readLibrary().then(
    ({ freeportMods }) => freeportMods,
    (error) => (kindOf(error) ? [] : Promise.reject(error)),
  );
}

/** The layer's tracks that still have all their pieces. */
export function wholeTracks({ id, tracks }: Layer): Promise<Sizes> {
  return withDatabase(async (database) => {
    const whole: Sizes = {};
    for (const [name, size] of Object.entries(tracks)) {
      const pieces = await database.count("pieces", IDBKeyRange.bound([id, name], [id, name, []]));
      if (pieces === pieceCount(size)) whole[name] = size;
    }
    return whole;
  });
}

/** Calls back after each change, whichever tab or worker made it. */
export function watchLayers(changed: () => void): void {
  new BroadcastChannel(CHANGES).onmessage = changed;
}

/** Ids are never reused, since a game in another tab may still read an old one. */
export async function newLayerId(): Promise<number> {
  return Math.max(Date.now(), ...(await readLayers()).map(({ id }) => id + 1));
}

/** Pieces count only once a layer names them, so this one write is the commit. */
export async function commitLayer(layer: Layer): Promise<void> {
  await atomically(["layers"], async ({ store }) => store.put(layer));
  announcer.postMessage(null);
}

/** Deletes the layer `removed`, any copy that has been replaced, and the pieces that no layer names. */
export async function sweep(removed?: number): Promise<void> {
  let gone: Layer[] = [];
  await atomically(["layers", "pieces"], async (transaction) => {
    const [layers, pieces] = [transaction.objectStore("layers"), transaction.objectStore("pieces")];
    const all = await layers.getAll();
    const library = libraryOf(all);
    const inUse = idsOf({ ...library, mods: library.allMods }).filter((id) => id !== removed);
    const kept = new Map(all.filter(({ id }) => inUse.includes(id)).map((layer) => [layer.id, layer]));
    gone = all.filter(({ id }) => !kept.has(id));
    for (const { id } of gone) await layers.delete(id);
    const unnamed = (await pieces.getAllKeys()).filter(([id, name]) => {
      const layer = kept.get(id);
      return !(layer && (name in layer.files || name in layer.tracks));
    });
    for (const key of unnamed) await pieces.delete(key);
  });
  if (gone.length > 0) await deletePackedMods();
  announcer.postMessage(null);
}
