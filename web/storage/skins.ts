// The stored skins. The format is in docs/storage.md.

import type { Bytes } from "../common/copy";
import { STORAGE_NAME } from "../common/preview";
import { type Skin, withDatabase } from "./database";

const CHANGES = `${STORAGE_NAME}-skins`;
const announcer = new BroadcastChannel(CHANGES);

const inOrder = (skins: Skin[]) => skins.toSorted((a, b) => a.place - b.place);

/** From the bottom up. */
export const readSkins = async (): Promise<Skin[]> =>
  inOrder(await withDatabase((database) => database.getAll("skins")));

export const readImage = (id: number, name: string): Promise<Bytes | undefined> =>
  withDatabase((database) => database.get("skinImages", [id, name]));

/** Calls back after each change, whichever tab or worker made it. */
export function watchSkins(changed: () => void): void {
  new BroadcastChannel(CHANGES).onmessage = changed;
}

/** The images are ignored until a skin with this id is in the list. */
export function writeImages(id: number, images: [name: string, png: Bytes][]): Promise<unknown> {
  return withDatabase((database) => {
    const { store, done } = database.transaction("skinImages", "readwrite");
    return Promise.all([...images.map(([name, png]) => store.put(png, [id, name])), done]);
  });
}

/** Replaces the list, which runs from the bottom up, and deletes the images of any skin that has left it. */
export async function changeSkins(change: (skins: Skin[]) => Skin[]): Promise<void> {
  await withDatabase(async (database) => {
    const transaction = database.transaction(["skins", "skinImages"], "readwrite", { durability: "strict" });
    const [list, images] = [transaction.objectStore("skins"), transaction.objectStore("skinImages")];
    const before = inOrder(await list.getAll());
    const after = change(before);
    const gone = before.filter(({ id }) => !after.some((skin) => skin.id === id));
    await Promise.all([
      ...gone.flatMap(({ id }) => [list.delete(id), images.delete(IDBKeyRange.bound([id], [id, []]))]),
      ...after.map((skin, place) => list.put({ ...skin, place })),
      transaction.done,
    ]);
  });
  announcer.postMessage(null);
}

/** Deletes the images of a skin whose adding did not finish. Nothing else may be adding one. */
export function sweepImages(): Promise<unknown> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["skins", "skinImages"], "readwrite");
    const edges = [-Infinity, ...(await transaction.objectStore("skins").getAllKeys()), Infinity];
    const gaps = edges.slice(1).map((next, at) => IDBKeyRange.bound([edges[at], []], [next]));
    return Promise.all([...gaps.map((gap) => transaction.objectStore("skinImages").delete(gap)), transaction.done]);
  });
}
