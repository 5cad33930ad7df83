// The stored saves. One that cannot be stored stays in memory for as long as the page is open.

import { failure, kindOf } from "../../common/failure";
import { t } from "../../common/i18n";
import { STORAGE_NAME } from "../../common/preview";
import type { NewSlot, SaveFile, Slot } from "../../common/saves";
import { atomically, withDatabase } from "../../storage/database";
import { expiredSlots } from "./retention";

const CHANGES = `${STORAGE_NAME}-saves`;
const announcer = new BroadcastChannel(CHANGES);
const unstored = new Map<string, { slot: Slot; content: SaveFile }>();
let queue: Promise<unknown> = Promise.resolve();

const newestFirst = (slots: Slot[]) => slots.toSorted((a, b) => b.order - a.order);
const inMemory = () => [...unstored.values()].map(({ slot }) => slot);
const after = (slots: Slot[]) => Math.max(Date.now(), ...slots.map(({ order }) => order + 1));

export const isUnstored = ({ id }: Slot) => unstored.has(id);

export const hasUnstored = () => unstored.size > 0;

/** Runs writes one at a time, in order. */
export function enqueueWrite<T>(change: () => Promise<T>): Promise<T> {
  const made = queue.then(change);
  queue = made.catch(() => {});
  return made;
}

/** Resolves when every queued write has finished or failed. */
export const writesSettled = () => queue;

export const nextOrder = async () => after(await readSlots());

/** Calls back after each change, whichever tab made it. */
export function watchSaves(changed: () => void): void {
  new BroadcastChannel(CHANGES).onmessage = changed;
}

/** Newest first. */
export async function readSlots(): Promise<Slot[]> {
  const stored = await withDatabase((database) => database.getAll("saves")).catch((error) => {
    if (!kindOf(error)) throw error;
    return [];
  });
  return newestFirst([...stored, ...inMemory()]);
}

export async function readSave({ id }: Slot): Promise<SaveFile> {
  const content = unstored.get(id)?.content ?? (await withDatabase((database) => database.get("saveFiles", id)));
  if (!content) throw failure("data", t("That save is no longer stored"));
  return content;
}

/** One transaction adds the save and deletes what it replaces, so either both happen or neither. */
function commit(about: NewSlot, content: SaveFile, replaces: (slot: Slot) => boolean): Promise<void> {
  return atomically(["saves", "saveFiles"], async (transaction) => {
    const [saves, files] = [transaction.objectStore("saves"), transaction.objectStore("saveFiles")];
    const others = (await saves.getAll()).filter(({ id }) => id !== about.id);
    const slot = { ...about, order: after([...others, ...inMemory()]) };
    await files.put(content, slot.id);
    await saves.put(slot);
    for (const { id } of [...others.filter(replaces), ...expiredSlots(newestFirst([slot, ...others]), slot)]) {
      await saves.delete(id);
      await files.delete(id);
    }
  });
}

/** Throws if the save had to stay in memory. */
export async function storeSave(
  about: NewSlot,
  content: SaveFile,
  replaces: (slot: Slot) => boolean = () => false,
): Promise<void> {
  try {
    await commit(about, content, replaces);
    const superseded = (slot: Slot) =>
      replaces(slot) || (slot.kind === "auto" && slot.playthrough === about.playthrough);
    for (const { id } of [about, ...inMemory().filter(superseded)]) unstored.delete(id);
  } catch (error) {
    const slot = { ...about, order: await nextOrder() };
    const others = inMemory().filter(({ id }) => id !== slot.id);
    const spare = [...others.filter(replaces), ...expiredSlots(newestFirst([slot, ...others]), slot)];
    unstored.set(slot.id, { slot, content });
    for (const { id } of spare) unstored.delete(id);
    throw error;
  } finally {
    announcer.postMessage(null);
  }
}

/** `change` gives a slot's new record, or false to leave it. Where storage is refused, there is nothing to change. */
export async function changeSlots(change: (slot: Slot) => Slot | false): Promise<void> {
  for (const entry of unstored.values()) entry.slot = change(entry.slot) || entry.slot;
  await atomically(["saves"], async ({ store }) => {
    for (const changed of (await store.getAll()).map(change)) if (changed) await store.put(changed);
  }).catch((error) => kindOf(error) || Promise.reject(error));
  announcer.postMessage(null);
}

export async function deleteSave({ id }: Slot): Promise<void> {
  if (!unstored.delete(id)) {
    await atomically(["saves", "saveFiles"], async (transaction) => {
      await transaction.objectStore("saves").delete(id);
      await transaction.objectStore("saveFiles").delete(id);
    });
  }
  announcer.postMessage(null);
}
