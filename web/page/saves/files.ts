// Exports saves to files, and reads them back.
import type { Bytes } from "../../common/copy";
import type { NewSlot, SaveFile } from "../../common/saves";
import { cityWithMap } from "../../storage/save-origin";
import { connection } from "../client/game";
import { download } from "../ui/dom";
import { nameOf } from "./format";
import { readSave, readSlots } from "./store";

const EXTENSION = ".gtasave";
const MAX_NAME_LENGTH = 60;

export type Entry = [NewSlot, SaveFile];

/** The file also holds the start of the save's job, so that Retry works wherever it goes. */
export async function exportSave(slot: NewSlot, file: Bytes): Promise<void> {
  const start = (await readSlots()).find(({ id }) => id === slot.job);
  const jobStart = start ? [(await readSave(start)).file] : [];
  download(`${slot.title} - ${nameOf(slot)}${EXTENSION}`, file, ...jobStart);
}

/** The save, and its job's start unless that is already stored. Ids come from a hash, so a file imports once. */
export async function entriesIn(name: string, data: Bytes): Promise<Entry[]> {
  const parts = await (await connection).saves.inspect(name, data);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  const stored = await readSlots();
  const city = await cityWithMap(parts[0]?.[0].map);
  return parts.flatMap(([summary, content], index): Entry[] => {
    const about = { ...summary, title: summary.title.slice(0, MAX_NAME_LENGTH), city };
    if (index > 0) {
      return stored.some(({ id }) => id === summary.job)
        ? []
        : [[{ ...about, id: summary.job, kind: "retry" }, content]];
    }
    const called = (summary.name || name.replace(EXTENSION, "")).slice(0, MAX_NAME_LENGTH);
    return [[{ ...about, name: called, id: `imported-${digest.slice(0, 8).join("-")}`, kind: "imported" }, content]];
  });
}
