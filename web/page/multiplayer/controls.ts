// The devices of players who share a screen: each has a gamepad, half of the keyboard, or the touch controls.

import * as z from "zod/mini";
import { msg, t } from "../../common/i18n";
import { BUTTONS, type Input } from "../../common/word";
import { isDriving, mode, setTouchSeat } from "../client/scene";
import { ACTIONS, type ActionName, bitOf, wordOf } from "../input/actions";
import { actionOf, keyLabel, namesOf } from "../input/bindings";
import { deviceInUse, sendWords, shareDevices } from "../input/devices";
import { inputOf, watchGamepads } from "../input/gamepad";
import { keyLines, type Line, padLines, TOUCH_LINES } from "../input/legend";
import { withMouse } from "../input/mouse";
import { seatPads } from "../input/rumble";
import { currentScreen, watchScreen } from "../ui/screens";

type Half = "left" | "right";

/** A number is a gamepad's index. */
export const DEVICE = z.union([z.enum(["left", "right", "touch"]), z.number()]);

export type Device = z.infer<typeof DEVICE>;

/** By physical code. Neither half has Ctrl, which closes the tab with W, or Shift, which brings up Sticky Keys. */
const HALVES: Record<Half, Partial<Record<ActionName, string>>> = {
  left: {
    ...{ up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" },
    ...{ enter: "KeyE", fire: "KeyF", jump: "Space", next_weapon: "KeyQ", special: "KeyR" },
  },
  right: {
    ...{ up: "ArrowUp", left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight" },
    ...{ enter: "Enter", fire: "Period", jump: "Slash", next_weapon: "Comma", special: "KeyL" },
  },
};
const NAMES = { left: msg("Left keys"), right: msg("Right keys"), touch: msg("Touch") };
const SHOWN: ActionName[] = ["enter", "fire", "jump", "next_weapon", "special"];

/** The codes of the keys that are down. */
const down = new Set<string>();
let seated: Device[] = [];

const isHalf = (device: Device): device is Half => device in HALVES;
const actionsOn = (half: Half, pressed: (code: string) => boolean) =>
  Object.entries(HALVES[half]).flatMap(([action, code]) => (pressed(code) ? action : []));

export const deviceName = (device: Device) =>
  typeof device === "number" ? t("Gamepad {number}", { number: device + 1 }) : NAMES[device]();

export const joinKey = (half: Half) => keyLabel(HALVES[half].fire ?? "");

/** A player who is alone at the screen has no one device, so theirs are those of the device in use. */
export function linesOf(device: Device | undefined): Line[] {
  const kind = device ?? deviceInUse();
  if (kind === "touch") return TOUCH_LINES;
  if (kind === "gamepad" || typeof kind === "number") return padLines(["up", "down", ...SHOWN]).slice(0, -1);
  if (kind === "keyboard") return keyLines(SHOWN).slice(0, -1);
  const caps = (...actions: ActionName[]) => actions.map((action) => keyLabel(HALVES[kind][action] ?? ""));
  return [
    [caps("up", "left", "down", "right"), msg("Walk, drive")],
    ...SHOWN.map((each): Line => [caps(each), ACTIONS[each]]),
  ];
}

/** The mouse goes with the left keys, or else the right ones. */
function inputOfHalf(half: Half): Input {
  const buttons = wordOf(actionsOn(half, (code) => down.has(code)));
  return half === "left" || !seated.includes("left") ? withMouse(buttons) : { buttons };
}

/** A gamepad that has been unplugged holds nothing. */
function inputFrom(device: Device, seat: number, touch: Input): Input {
  if (mode() !== "play") return { buttons: 0 };
  if (device === "touch") return touch;
  if (isHalf(device)) return inputOfHalf(device);
  const pad = navigator.getGamepads()[device];
  return pad ? inputOf(pad, isDriving(seat)) : { buttons: 0 };
}

/** With fewer than two, all devices act as one, as they do in a game alone. */
export function useDevices(devices: Device[]): void {
  seated = devices.length > 1 ? devices : [];
  setTouchSeat(Math.max(seated.indexOf("touch"), 0));
  document.body.classList.toggle("split", seated.length > 0);
  document.body.classList.toggle("touch-seat", seated.includes("touch"));
  seatPads(seated.map((device) => (typeof device === "number" ? device : undefined)));
  const inputs = (touch: Input) => seated.map((device, seat) => inputFrom(device, seat, touch));
  shareDevices(seated.length > 0 ? inputs : undefined);
}

/** Whether a key does something in play, for one of the players or as a command. */
export function isTaken(event: KeyboardEvent): boolean {
  const action = actionOf(namesOf(event));
  return Boolean(action && (seated.length === 0 || !bitOf(action)));
}

function onKey(event: KeyboardEvent, join: (device: Device) => void): void {
  if (event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  const [half] = (["left", "right"] as const).filter((each) => Object.values(HALVES[each]).includes(event.code));
  if (!half) return;
  if (currentScreen() === "lobby" && event.code === HALVES[half].fire && !event.ctrlKey) join(half);
  else if (mode() !== "play" || !seated.includes(half)) return;
  // The Enter that pressed Start may still be down, and must not open a car's door.
  else if (!(event.repeat && event.code === "Enter")) down.add(event.code);
  event.preventDefault();
  sendWords();
}

/** In the lobby, each device's Fire calls `join`. */
export function listenToDevices(join: (device: Device) => void): void {
  let firing: boolean[] = [];
  // On the document, so that it comes before the usual bindings.
  document.addEventListener("keydown", (event) => onKey(event, join));
  addEventListener("keyup", (event) => {
    if (event.key === "Meta") down.clear();
    down.delete(event.code);
    sendWords();
  });
  watchScreen(() => {
    down.clear();
    sendWords();
  });
  watchGamepads(() => {
    if (currentScreen() !== "lobby") return;
    const before = firing;
    firing = navigator.getGamepads().map((pad) => Boolean(pad && inputOf(pad, false).buttons & BUTTONS.fire));
    for (const [index, fires] of firing.entries()) if (fires && !before[index]) join(index);
  });
}
