// Teaches each control when it is first needed. A hint goes for good once its control has been used on that device.
import * as z from "zod/mini";
import { type Message, msg, watchLanguage } from "../../common/i18n";
import { readRecord, writeRecord } from "../../storage/json-records";
import { watchCommands } from "../client/commands";
import { mode, scene, watchScene } from "../client/scene";
import { byId, element } from "../ui/dom";
import { type ActionName, bitOf } from "./actions";
import { watchAimOptions } from "./aim-options";
import { watchBindings } from "./bindings";
import { type Device, deviceInUse, watchDevice, watchPresses } from "./devices";
import { capsOf } from "./legend";
import { watchProfiles } from "./pad-profiles";

interface Hint {
  /** Hints of the lowest stage show first. */
  stage: number;
  /** All must hold: those of `gta.play.status.situation`, and `job_failed`. */
  when: string[];
  /** Any of them counts as using it. */
  actions: ActionName[];
  text: Message;
}

const HINTS: Record<string, Hint> = {
  retry: { stage: 0, when: ["job_failed"], actions: ["retry"], text: msg("Retry the job") },
  walk: { stage: 1, when: ["on_foot"], actions: ["up", "left", "down", "right"], text: msg("Walk") },
  get_in: { stage: 1, when: ["near_car"], actions: ["enter"], text: msg("Take the car") },
  accelerate: { stage: 1, when: ["driving"], actions: ["up"], text: msg("Accelerate") },
  brake: { stage: 1, when: ["driving"], actions: ["down"], text: msg("Brake, reverse") },
  handbrake: { stage: 2, when: ["driving"], actions: ["jump"], text: msg("Handbrake") },
  fire: { stage: 2, when: ["armed"], actions: ["fire"], text: msg("Shoot") },
  weapon: { stage: 2, when: ["armed"], actions: ["next_weapon"], text: msg("Change weapon") },
  get_out: { stage: 3, when: ["driving", "stopped"], actions: ["enter"], text: msg("Leave the car") },
  map: { stage: 4, when: ["driving"], actions: ["map"], text: msg("See the whole city") },
};

const RECORD = "hints";
const SCHEMA = z.record(z.string(), z.array(z.string()));
/** A hint that has been ignored for this long waits for the next visit. */
const PATIENCE_MS = 20_000;

let used: Partial<Record<Device, string[]>> = {};
let jobFailed = false;
/** How long each hint has been up in all, by device and name. */
const shownMs = new Map<string, number>();
let showing = { keys: [] as string[], since: 0 };
let timer: ReturnType<typeof setTimeout> | undefined;

const keyOf = (name: string) => `${deviceInUse()} ${name}`;
const patienceFor = (key: string) => PATIENCE_MS - (shownMs.get(key) ?? 0);

/** Those that apply now, and have not been used. */
function due(): [string, Hint][] {
  const situation = [...scene.situation, ...(jobFailed ? ["job_failed"] : [])];
  return Object.entries(HINTS).filter(
    ([name, { when }]) => !used[deviceInUse()]?.includes(name) && when.every((each) => situation.includes(each)),
  );
}

function show(): void {
  const now = performance.now();
  for (const key of showing.keys) shownMs.set(key, (shownMs.get(key) ?? 0) + now - showing.since);
  const wanted = (mode() === "play" ? due() : []).filter(
    ([name, { actions }]) => patienceFor(keyOf(name)) > 0 && capsOf(actions).length > 0,
  );
  const first = wanted.filter(([, { stage }]) => stage === wanted[0]?.[1].stage);
  showing = { keys: first.map(([name]) => keyOf(name)), since: now };
  byId("hint").hidden = first.length === 0;
  byId("hint").replaceChildren(
    ...first.map(([, { actions, text }]) =>
      element("span", "", ...capsOf(actions).map((cap) => element("kbd", "", cap)), " ", text),
    ),
  );
  clearTimeout(timer);
  if (first.length > 0) timer = setTimeout(show, Math.min(...showing.keys.map(patienceFor)));
}

function noteUse(isUsed: (action: ActionName) => boolean): void {
  const names = due().flatMap(([name, { actions }]) => (actions.some(isUsed) ? name : []));
  if (names.length === 0) return;
  used[deviceInUse()] = [...(used[deviceInUse()] ?? []), ...names];
  writeRecord(RECORD, used);
  show();
}

/** For as long as a failed job can be retried. */
export function hintAtRetry(on: boolean): void {
  jobFailed = on;
  show();
}

export async function installHints(): Promise<void> {
  used = (await readRecord(RECORD, SCHEMA)) ?? {};
  watchPresses((buttons) => mode() === "play" && noteUse((action) => Boolean(buttons & bitOf(action))));
  watchCommands((name) => noteUse((action) => action === name));
  for (const watch of [watchScene, watchDevice, watchBindings, watchProfiles, watchAimOptions, watchLanguage])
    watch(show);
  show();
}
