import { type Action, button, byId } from "./dom";

export type Screen = "loading" | "welcome" | "importing" | "game" | "paused" | "storage" | "question" | "error";

const watchers: ((screen: Screen) => void)[] = [];

export const currentScreen = () => document.body.dataset.screen as Screen;

export function watchScreen(changed: (screen: Screen) => void): void {
  watchers.push(changed);
}

export function show(screen: Screen): void {
  document.body.dataset.screen = screen;
  for (const section of document.querySelectorAll<HTMLElement>("main > section"))
    section.hidden = section.id !== screen;
  (byId(screen).querySelector<HTMLElement>(".primary") ?? byId("picture")).focus({ preventScroll: true });
  for (const changed of watchers) changed(screen);
}

/** The first action is the one that Enter takes. */
export function showChoice(screen: "question" | "error", title: string, text: string, actions: Action[]): void {
  byId(`${screen}-title`).textContent = title;
  byId(`${screen}-text`).textContent = text;
  byId(`${screen}-actions`).replaceChildren(...actions.map((action, at) => button(action, at ? "" : "primary")));
  show(screen);
}
