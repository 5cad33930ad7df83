// What is stored for each model of gamepad: its bindings, its options, and its layout if the browser has none.
import * as z from "zod/mini";
import { type Message, msg, t } from "../../common/i18n";
import { readRecord, watchRecord, writeRecord } from "../../storage/json-records";
import { ACTIONS } from "./actions";
import { connectedPads, type Layout, SOURCE, STANDARD } from "./pad-layout";

const RECORD = "gamepads";

export const PAD_ACTIONS = {
  ...ACTIONS,
  menu: msg("Menu"),
  move_left: msg("Steer, walk left"),
  move_right: msg("Steer, walk right"),
  move_up: msg("Walk up"),
  move_down: msg("Walk down"),
  aim_left: msg("Aim left"),
  aim_right: msg("Aim right"),
  aim_up: msg("Aim up"),
  aim_down: msg("Aim down"),
} satisfies Record<string, Message>;

export type PadAction = keyof typeof PAD_ACTIONS;

export const PAD_ACTION_NAMES = Object.keys(PAD_ACTIONS) as PadAction[];

/** The names of each action's controls. */
export type PadBindings = Partial<Record<PadAction, string[]>>;

export interface Profile {
  bindings: PadBindings;
  twinStick: boolean;
  rumble: boolean;
  layout?: Layout;
}

const CHANGES = z.object({
  bindings: z.exactOptional(z.partialRecord(z.enum(PAD_ACTION_NAMES), z.array(z.string()))),
  twinStick: z.exactOptional(z.boolean()),
  rumble: z.exactOptional(z.boolean()),
  layout: z.exactOptional(z.record(z.string(), SOURCE)),
});
const SCHEMA = z.record(z.string(), z.catch(CHANGES, {}));

export const DEFAULT_PROFILE: Profile = {
  bindings: {
    up: ["RT", "Up"],
    down: ["LT", "Down"],
    left: ["Left"],
    right: ["Right"],
    enter: ["Y"],
    jump: ["A"],
    fire: ["X"],
    next_weapon: ["RB"],
    previous_weapon: ["LB"],
    special: ["B"],
    radio: ["RS"],
    minimap: ["LS"],
    map: ["View"],
    menu: ["Start"],
    move_left: ["LS←"],
    move_right: ["LS→"],
    move_up: ["LS↑"],
    move_down: ["LS↓"],
    aim_left: ["RS←"],
    aim_right: ["RS→"],
    aim_up: ["RS↑"],
    aim_down: ["RS↓"],
  },
  twinStick: false,
  rumble: true,
};

const ARROWS: Record<string, string> = { Up: "↑", Down: "↓", Left: "←", Right: "→" };

const watchers: (() => void)[] = [];
/** Only what the player has changed, by the pad's `id`. */
let stored: Map<string, Partial<Profile>> | undefined;
let lastUsed = -1;

export const padLabel = (name: string) => (ARROWS[name] ? t("D-pad {arrow}", { arrow: ARROWS[name] }) : name);

/** Calls back when a profile changes, or another gamepad comes into use. */
export function watchProfiles(changed: () => void): void {
  watchers.push(changed);
}

function tell(): void {
  for (const changed of watchers) changed();
}

/** The one that was pressed last. */
export function padInUse(): Gamepad | undefined {
  const pads = connectedPads();
  return pads.find(({ index }) => index === lastUsed) ?? pads[0];
}

export function usePad({ index }: Gamepad): void {
  if (index === lastUsed) return;
  lastUsed = index;
  tell();
}

export const profileOf = (pad: Gamepad | undefined): Profile => ({
  ...DEFAULT_PROFILE,
  ...(pad && stored?.get(pad.id)),
});

/** The label of an action's first control on the gamepad in use, if it has one. */
export const padCaps = (action: PadAction) => profileOf(padInUse()).bindings[action]?.slice(0, 1).map(padLabel) ?? [];

/** Undefined for a gamepad that has to be set up first. */
export const layoutOf = (pad: Gamepad) => (pad.mapping === "standard" ? STANDARD : profileOf(pad).layout);

/** It is false until the profiles have loaded. */
export const needsSetup = (pad: Gamepad) => Boolean(stored) && !layoutOf(pad);

export function changeProfile({ id }: Gamepad, changes: Partial<Profile>): void {
  stored = new Map(stored).set(id, { ...stored?.get(id), ...changes });
  writeRecord(RECORD, Object.fromEntries(stored));
  tell();
}

/** Gives this slot a control, or with none clears it. An action that had the control gets the slot's old one. */
export function withControl(bindings: PadBindings, action: PadAction, slot: number, name?: string): PadBindings {
  const old = bindings[action]?.[slot];
  const swapped = (names: string[] = []) => names.map((each) => (each === name ? old : each));
  const own = swapped(bindings[action]);
  own[slot] = name;
  const namesOf = (each: PadAction) => (each === action ? own : swapped(bindings[each])).filter(Boolean);
  return Object.fromEntries(PAD_ACTION_NAMES.map((each) => [each, namesOf(each)]));
}

async function load(): Promise<void> {
  stored = new Map(Object.entries((await readRecord(RECORD, SCHEMA)) ?? {}));
  tell();
}

export function installPadProfiles(): void {
  watchRecord(RECORD, load).catch(() => {});
  for (const type of ["gamepadconnected", "gamepaddisconnected"]) addEventListener(type, tell);
  load();
}
