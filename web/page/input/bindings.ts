// Key bindings. A key is named by its physical code, as `KeyW` or `F5`, or by its letter, as `x`.

import * as z from "zod/mini";
import { type Label, msg, msgc, textOf } from "../../common/i18n";
import { readRecord, watchRecord, writeRecord } from "../../storage/json-records";
import { ACTION_NAMES, type ActionName } from "./actions";

export type Bindings = Record<ActionName, string[]>;

export const KEYS_PER_ACTION = 2;
const RECORD = "keys";
const SCHEMA = z.record(z.string(), z.catch(z.optional(z.array(z.string())), undefined));

const ORIGINAL: Bindings = {
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  enter: ["Enter"],
  jump: ["Space"],
  // macOS keeps Ctrl with an arrow for itself, and every browser keeps Ctrl+Tab.
  fire: ["Control", "c"],
  next_weapon: ["x"],
  previous_weapon: ["z"],
  special: ["Tab", "h"],
  radio: ["F5", "r"],
  area: ["F9"],
  last_page: ["F7"],
  last_brief: ["F10"],
  pause: ["F6", "p"],
  map: ["m"],
  minimap: ["k"],
  log: ["l"],
  quick_save: ["F2"],
  quick_load: ["F8"],
  retry: ["Backspace"],
};

const WASD: Bindings = {
  ...ORIGINAL,
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  enter: ["f", "Enter"],
  fire: ["j", "Shift"],
  next_weapon: ["KeyE"],
  previous_weapon: ["KeyQ"],
  special: ["h", "Tab"],
  radio: ["r", "F5"],
};

export const PRESETS: [Label, Bindings][] = [
  [msg("Arrow keys"), ORIGINAL],
  ["WASD", WASD],
];

/** With Ctrl these close the tab or the browser, or open another, and no page can stop that. */
const UNSAFE_WITH_CONTROL = ["w", "KeyW", "q", "KeyQ", "t", "n", "F4"];
const KEY_LABELS: Record<string, Label> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Control: msgc("key", "Ctrl"),
  Escape: msgc("key", "Esc"),
  Enter: msgc("key", "Enter"),
  Space: msgc("key", "Space"),
  Shift: msgc("key", "Shift"),
  Tab: msgc("key", "Tab"),
  Backspace: msgc("key", "Backspace"),
  CapsLock: msgc("key", "Caps Lock"),
  Insert: msgc("key", "Insert"),
  Home: msgc("key", "Home"),
  End: msgc("key", "End"),
  PageUp: msgc("key", "Page Up"),
  PageDown: msgc("key", "Page Down"),
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
};

const watchers: (() => void)[] = [];
export let bindings = ORIGINAL;

export function watchBindings(changed: () => void): void {
  watchers.push(changed);
}

/** The key's physical code, then its letter if it has one. Non-Latin layouts get the QWERTY letter. */
export function namesOf({ code, key }: KeyboardEvent): string[] {
  const place = code.replace(/^(Control|Shift)(Left|Right)$/, "$1").replace("NumpadEnter", "Enter");
  const letter = /^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1];
  return letter ? [place, letter.toLowerCase()] : [place];
}

export function actionOf(names: string[]): ActionName | undefined {
  return names.flatMap((name) => ACTION_NAMES.filter((action) => bindings[action].includes(name)))[0];
}

export function keyLabel(name: string): string {
  return textOf(KEY_LABELS[name] ?? name.replace(/^(Key|Digit)/, "").replace(/^./, (first) => first.toUpperCase()));
}

function adopt(next: Bindings): void {
  bindings = next;
  for (const changed of watchers) changed();
}

export function useBindings(next: Bindings): void {
  adopt(next);
  writeRecord(RECORD, next);
}

/** Returns the bindings with this key moved to the action's slot. Empty `names` clear the slot. */
export function withBinding(action: ActionName, slot: number, names: string[]): Bindings {
  const others = (keys: string[]) => keys.filter((key) => !names.includes(key));
  const next = Object.fromEntries(ACTION_NAMES.map((each) => [each, others(bindings[each])])) as Bindings;
  const keys = bindings[action];
  next[action] = [...others(keys.slice(0, slot)), ...names.slice(-1), ...others(keys.slice(slot + 1))];
  return next;
}

/** A bound key that makes a browser shortcut with Ctrl, if Ctrl is bound too. */
export function conflictIn(chosen: Bindings): string | undefined {
  const keys = Object.values(chosen).flat();
  return keys.includes("Control") ? keys.find((key) => UNSAFE_WITH_CONTROL.includes(key)) : undefined;
}

/** An action that the stored record lacks gets those of its default keys that are free. */
async function loadBindings(): Promise<void> {
  const stored = await readRecord(RECORD, SCHEMA);
  if (!stored) return;
  const taken = Object.values(stored).flat();
  const keysOf = (action: ActionName) => stored[action] ?? ORIGINAL[action].filter((key) => !taken.includes(key));
  adopt(Object.fromEntries(ACTION_NAMES.map((action) => [action, keysOf(action)])) as Bindings);
}

export function installBindings(): void {
  watchRecord(RECORD, loadBindings).catch(() => {});
  loadBindings();
}
