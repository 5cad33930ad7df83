// Chooses the save for Continue and for quick load.

import * as z from "zod/mini";
import { CITIES, type City, type Ending, type Slot } from "../../common/saves";
import { readRecord, writeRecord } from "../../storage/json-records";
import { firstCompatible, hasChapter } from "./compatibility";
import { changeSlots, nextOrder, readSlots } from "./store";

const NEXT_CHAPTER = z.object({
  chapter: z.int(),
  title: z.string(),
  character: z.int(),
  character_name: z.string(),
  city: z.enum(CITIES),
  order: z.number(),
});

/** A chapter that a character has unlocked and not started. `order` is comparable with `Slot.order`. */
export type NextChapter = z.infer<typeof NEXT_CHAPTER>;

const recordOf = (city: City) => `next-chapter/${city}`;

/** A slot of release 0.1.0 has no story. */
function hasEnded(slot: Slot, { playthrough, character, story }: Ending, city: City): boolean {
  if (playthrough) return slot.playthrough === playthrough;
  return slot.city === city && slot.character === character && (slot.story || story) === story;
}

/** Marks the saves of a game that has ended. They stay loadable, and play from one makes new, unmarked saves. */
export async function noteEnding(ending: Ending, city: City): Promise<void> {
  const { outcome, sequel, character, character_name, playthrough } = ending;
  const before = await readRecord(recordOf(city), NEXT_CHAPTER);
  const next: NextChapter | null = sequel && { ...sequel, character, character_name, city, order: await nextOrder() };
  if (playthrough || before?.character === character) await writeRecord(recordOf(city), next);
  await changeSlots((slot) => hasEnded(slot, ending, city) && { ...slot, ended: outcome });
}

/** The saves that Continue may use. An imported save does not count until it has been played. */
export const playedSlots = async () =>
  (await readSlots()).filter(({ kind, ended }) => kind !== "imported" && kind !== "retry" && !ended);

async function latestSlot(city: City | undefined, after = 0): Promise<Slot | undefined> {
  const played = await playedSlots();
  return firstCompatible(played.filter((slot) => (city ?? slot.city) === slot.city && slot.order > after));
}

async function nextChapter(cities: readonly City[]): Promise<NextChapter | undefined> {
  const stored = await Promise.all(cities.map((city) => readRecord(recordOf(city), NEXT_CHAPTER)));
  return stored.flatMap((next) => next ?? []).sort((a, b) => b.order - a.order)[0];
}

/** The latest save of an unfinished game, or the next chapter if a game was completed more recently. */
export async function toContinue(city?: City): Promise<Slot | NextChapter | undefined> {
  const next = await nextChapter(city ? [city] : CITIES);
  const slot = await latestSlot(city, next?.order);
  if (slot || !next) return slot;
  return next.city === "freeport" || (await hasChapter(next.chapter)) ? next : latestSlot(city);
}

/** Newest first. Includes saves of lost games, and saves of release 0.1.0 that have no character. */
export async function quickSlots(city: City, owner: number): Promise<Slot[]> {
  const quick = (await readSlots()).filter((slot) => slot.kind === "quick" && slot.city === city);
  return quick.filter(({ character, ended }) => (character === owner || character < 0) && (ended ?? "lost") === "lost");
}
