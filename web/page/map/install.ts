// The toolbar and the menu entries of the map, the briefing log and the city viewer.
import type { Status } from "../../game/session";
import { command } from "../client/commands";
import { gameStatus, play } from "../client/game";
import { addToOverlay } from "../client/overlay";
import { isPlaying, scene, watchScene } from "../client/scene";
import type { ActionName } from "../input/actions";
import { bindings, keyLabel, watchBindings } from "../input/bindings";
import { deviceInUse, watchDevice } from "../input/devices";
import { defaultSource } from "../shell/home";
import { addEntry } from "../shell/menu";
import { button, byId, element } from "../ui/dom";
import { show } from "../ui/screens";
import "./map.css";
import { type Message, msg } from "../../common/i18n";
import { labelled } from "../ui/labels";
import { installCoordinates } from "./coordinates";
import { listenToGestures } from "./gestures";

/** A toolbar button: its label, the equivalent action or key, and the equivalent gamepad button. */
type Tool = [label: Message, key: ActionName | "Enter" | "Escape" | "o", pad: string];

const TOOLS = {
  zoom_in: [msg("Closer"), "next_weapon", "RB"],
  zoom_out: [msg("Further"), "previous_weapon", "LB"],
  copy_place: [msg("Copy place"), "o", ""],
  centre: [msg("Find me"), "Enter", "A"],
  waypoint: [msg("Waypoint"), "fire", "X"],
  fly: [msg("Go there"), "Enter", "A"],
  log: [msg("Briefings"), "log", "Y"],
  map: [msg("Map"), "map", "View"],
  minimap: [msg("Minimap"), "minimap", "LS"],
  next_city: [msg("Next city"), "jump", "Y"],
  back: [msg("Back"), "Escape", "B"],
} satisfies Record<string, Tool>;

const bar = labelled(Object.assign(element("div", ""), { id: "tools", role: "group" }), msg("Tools"));
let shown = "";

function buttonFor(name: keyof typeof TOOLS): HTMLElement {
  const [label, key, pad] = TOOLS[name];
  const keyboard = () => keyLabel(key in bindings ? (bindings[key as ActionName][0] ?? "") : key);
  const cap = { keyboard, gamepad: pad, touch: "" }[deviceInUse()];
  const made = button({ label, run: () => command(name) }, "small");
  if (cap) made.append(Object.assign(element("kbd", "", cap), { ariaHidden: "true" }));
  // A button with the focus would take Enter and Space from the game.
  made.onmousedown = (event) => event.preventDefault();
  return made;
}

async function showTools(): Promise<void> {
  const names = ((await gameStatus()).tools ?? []) as (keyof typeof TOOLS)[];
  bar.replaceChildren(...names.map(buttonFor));
}

function open(name: string): () => unknown {
  return () => {
    show("game");
    return command(name);
  };
}

const inPlay = (status?: Status) => status?.screen === "play";

export function installMap(): void {
  byId("game").append(addToOverlay(bar));
  listenToGestures();
  installCoordinates();
  watchDevice(() => shown && showTools());
  watchBindings(() => shown && showTools());
  watchScene(() => {
    if (scene.screen !== shown) showTools();
    shown = scene.screen;
  });

  addEntry("paused", { label: msg("Map"), order: 20, main: true, run: open("map"), when: isPlaying, inRoom: true });
  addEntry("paused", {
    label: msg("Briefings"),
    order: 21,
    run: open("log"),
    when: (status) => inPlay(status) && status?.coins === undefined,
  });
  addEntry("welcome", {
    label: msg("City viewer"),
    order: 31,
    run: async () => play(await defaultSource(), { viewer: true }),
  });
}
