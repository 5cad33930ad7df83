import type { Context } from "./context";
import type { Session } from "./session";

/** What the canvas shows, as far as the page's controls and labels depend on it. */
export interface Scene {
  screen: string;
  title: string;
  items: string[];
  choice: number;
  typing: boolean;
  paused: boolean;
  replay: boolean;
  /** Whether each player at this screen is in a car. */
  driving: boolean[];
  /** Whether each is on foot or in a tank. */
  canAim: boolean[];
  /** `gta.play.status.situation`, of a player who is alone at this screen. */
  situation: string[];
}

const POLL_TICKS = 6;
/** A change of scene changes the picture, so behind a still one there is little to look for. */
const STILL_POLL_TICKS = 70;

function sceneOf(session: Session): Scene {
  const status = session.status();
  const { screen = "", title = "", items = [], choice = 0, typing = false, replay = false, pause, player } = status;
  const driving = (status.local?.map((id) => status.players?.[id]) ?? [player]).map((each) => Boolean(each?.in_car));
  return {
    screen,
    title,
    items,
    choice,
    typing,
    paused: Boolean(pause),
    replay,
    driving,
    canAim: status.can_aim ?? [],
    situation: status.situation ?? [],
  };
}

/** Tells the page of each change of scene. */
export function reportScenes(context: Context, changed: (scene: Scene) => unknown): void {
  let [told, ticks] = ["", 0];
  function look(session: Session): void {
    const scene = sceneOf(session);
    if (JSON.stringify(scene) !== told) changed(scene);
    told = JSON.stringify(scene);
  }
  context.onSession(look);
  context.onTick((session) => ++ticks % (context.still ? STILL_POLL_TICKS : POLL_TICKS) === 0 && look(session));
}
