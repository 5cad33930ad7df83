// Whether the mouse and a second thumb aim. A gamepad's choice is in its profile.
import * as z from "zod/mini";
import { readRecord, watchRecord, writeRecord } from "../../storage/json-records";

const RECORD = "aiming";
const SCHEMA = z.partialRecord(z.enum(["mouse", "thumb"]), z.boolean());

const watchers: (() => void)[] = [];
export let aimOptions = { mouse: false, thumb: false };

export type AimOption = keyof typeof aimOptions;

export function watchAimOptions(changed: () => void): void {
  watchers.push(changed);
}

function adopt(next: typeof aimOptions): void {
  aimOptions = next;
  for (const changed of watchers) changed();
}

export function setAimOption(name: AimOption, on: boolean): void {
  adopt({ ...aimOptions, [name]: on });
  writeRecord(RECORD, aimOptions);
}

async function load(): Promise<void> {
  adopt({ ...aimOptions, ...(await readRecord(RECORD, SCHEMA)) });
}

export function installAimOptions(): void {
  watchRecord(RECORD, load).catch(() => {});
  load();
}
