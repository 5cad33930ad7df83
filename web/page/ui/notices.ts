import { type Label, msg } from "../../common/i18n";
import { type Action, button, byId, element } from "./dom";

const BRIEF_MS = 9000;

/** Shows a notice without pausing play. It stays until one of its buttons is pressed. */
export function notify(text: Label, ...actions: Action[]): HTMLElement {
  const notice = element("div", "notice", element("p", "", text));
  const buttons = [...actions, { label: msg("Dismiss"), run() {} }].map((action) => button(action, "small"));
  for (const each of buttons) each.addEventListener("click", () => notice.remove());
  notice.append(...buttons);
  byId("notices").append(notice);
  return notice;
}

export function notifyBriefly(text: Label): HTMLElement {
  const notice = notify(text);
  setTimeout(() => notice.remove(), BRIEF_MS);
  return notice;
}
