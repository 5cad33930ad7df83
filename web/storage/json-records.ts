// JSON records that the page keeps for itself, such as the key bindings.
import type * as z from "zod/mini";
import { StoredRecords } from "./records";

let opened: Promise<StoredRecords> | undefined;

function records(): Promise<StoredRecords> {
  opened ??= StoredRecords.open();
  return opened;
}

/** Undefined if there is none that fits the schema. */
export function readRecord<T>(name: string, schema: z.ZodMiniType<T>): Promise<T | undefined> {
  return records()
    .then((open) => schema.parse(JSON.parse(new TextDecoder().decode(open.get(name)))))
    .catch(() => undefined);
}

/** Calls back when another tab has changed it. */
export async function watchRecord(name: string, changed: () => void): Promise<void> {
  (await records()).watch(name, changed);
}

export async function writeRecord(name: string, value: unknown): Promise<void> {
  (await records()).put(name, new TextEncoder().encode(JSON.stringify(value)));
}
