import { currentScreen, show, watchScreen } from "./screens";

/** The original's keys, by their place on the keyboard, as the bits of `gta.sim.controls.Button`. */
const BUTTONS: Record<string, number> = {
  ArrowUp: 1,
  ArrowDown: 2,
  ArrowLeft: 4,
  ArrowRight: 8,
  Space: 16,
  Enter: 32,
  NumpadEnter: 32,
  ControlLeft: 64,
  ControlRight: 64,
  KeyX: 128,
  KeyZ: 256,
  Tab: 512,
  F5: 1024,
  F9: 2048,
  F7: 4096,
  F10: 8192,
};
const PAUSE_KEYS = ["F6", "Pause"];

export interface Keyed {
  hold(buttons: number): unknown;
  /** Shows the game's own pause screen, or leaves it. */
  togglePause(): unknown;
  /** Leaves the game's own pause screen or quit prompt. False if neither is showing. */
  resume(): Promise<boolean>;
}

/** In play, the game's keys do not reach the browser. Losing focus lets go of them all, and pauses. */
export function listenToKeys(game: Keyed): void {
  const down = new Set<string>();
  const send = () => game.hold([...down].reduce((buttons, code) => buttons | (BUTTONS[code] ?? 0), 0));
  const playing = () => currentScreen() === "game";
  const pause = () => playing() && show("paused");

  addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    if (["Escape", ...PAUSE_KEYS].includes(event.code) && (playing() || currentScreen() === "paused")) {
      event.preventDefault();
      if (event.repeat) return;
      if (!playing()) show("game");
      else if (event.code === "Escape") game.resume().then((resumed) => resumed || pause());
      else game.togglePause();
    } else if (playing() && event.code in BUTTONS) {
      event.preventDefault();
      // The Enter that pressed Resume may still be down, and must not open the car's door.
      if (event.repeat && event.code.endsWith("Enter")) return;
      down.add(event.code);
      send();
    }
  });
  addEventListener("keyup", (event) => {
    // macOS sends no release for a key that was let go while Command was down.
    if (event.key === "Meta") down.clear();
    down.delete(event.code);
    send();
  });
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  watchScreen(() => {
    down.clear();
    send();
  });
}
