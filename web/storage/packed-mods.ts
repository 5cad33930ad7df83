// What the mods changed in each game at its last start, since packing them takes seconds. It can always be made again,
// so it is in the browser's cache, not in the database, and a failure to read or write it is ignored.
import type { Bytes } from "../common/copy";
import { STORAGE_NAME } from "../common/preview";

const CACHE = `${STORAGE_NAME}-packed-mods`;
const INPUTS = "Packed-From";

type Game = "freeport" | "copy";

async function inCache<T>(work: (caches: CacheStorage) => Promise<T>): Promise<T | undefined> {
  try {
    return await work(caches);
  } catch {
    return undefined;
  }
}

/** Gives nothing unless the zip was written with the same `inputs`. */
export const readPackedMods = (game: Game, inputs: string): Promise<Bytes | undefined> =>
  inCache(async (caches) => {
    const kept = await caches.match(`/${game}`, { cacheName: CACHE });
    return kept?.headers.get(INPUTS) === inputs ? new Uint8Array(await kept.arrayBuffer()) : undefined;
  });

export const writePackedMods = (game: Game, inputs: string, zip: Bytes): Promise<void> =>
  inCache(async (caches) => {
    const cache = await caches.open(CACHE);
    await cache.put(`/${game}`, new Response(zip, { headers: { [INPUTS]: inputs } }));
  });

export const deletePackedMods = (): Promise<unknown> => inCache((caches) => caches.delete(CACHE));
