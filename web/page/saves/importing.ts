// Saves and replays that are dropped or picked.
import type { Bytes } from "../../common/copy";
import { failure } from "../../common/failure";
import { t } from "../../common/i18n";
import type { City } from "../../common/saves";
import { cityWithMap } from "../../storage/save-origin";
import { notifyBriefly } from "../ui/notices";
import { type Entry, entriesIn } from "./files";
import { open, reportingRefusal } from "./loading";
import { writeSave } from "./writing";

const MAX_BYTES = 64 << 20;

/** UTF-16 reads as the same letters with zeros in between. */
const textOf = async (blob: Blob) => (await blob.text()).replaceAll("\0", "");

async function bytesOf(file: File): Promise<Bytes> {
  if (file.size > MAX_BYTES)
    throw failure("data", t("{name}: it is too large to be a save or a replay", { name: file.name }));
  return new Uint8Array(await file.arrayBuffer());
}

async function writeAll(entries: Entry[]): Promise<void> {
  for (const entry of entries) await writeSave(...entry);
}

const importSave = async (file: File) => writeAll(await entriesIn(file.name, await bytesOf(file)));

/** The save is stored only after it has loaded successfully. */
async function playSave(chosen: File): Promise<void> {
  const file = await bytesOf(chosen);
  const entries = await entriesIn(chosen.name, file);
  await open({ how: "load", name: chosen.name, file }, entries[0]?.[0].city);
  await writeAll(entries);
}

/** Imports the good files, and then throws for the bad ones. */
export async function importSaves(files: File[]): Promise<void> {
  const refusals: Error[] = [];
  for (const file of files) await importSave(file).catch((error) => refusals.push(error));
  const done = files.length - refusals.length;
  if (done > 0) notifyBriefly(t("Imported {done} of {total}.", { done, total: files.length }));
  if (refusals[0]) throw Object.assign(refusals[0], { message: refusals.map(({ message }) => message).join(". ") });
}

async function cityOfReplay(file: File): Promise<City | undefined> {
  const map = (await textOf(file.slice(0, 2000))).match(/"map": ?"([^"]*)"/)?.[1];
  return map === undefined ? undefined : cityWithMap(map);
}

export function openReplay(file: File): Promise<void> {
  return reportingRefusal(async () =>
    open({ how: "watch", name: file.name, file: await bytesOf(file) }, await cityOfReplay(file)),
  );
}

/** A single save is loaded at once. Several are added to the list. */
export function openSaves(files: File[], showSaves: () => unknown): Promise<void> {
  const [only] = files.length === 1 ? files : [];
  return reportingRefusal(() => (only ? playSave(only) : importSaves(files).then(showSaves)));
}
