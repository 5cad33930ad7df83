// The names that prompts give to the buttons of the device in use, in the page and in the game's picture.
import { t, watchLanguage } from "../../common/i18n";
import type { ButtonNames } from "../../game/session";
import { connection } from "../client/game";
import { bindings, keyLabel, watchBindings } from "./bindings";
import { type Device, deviceInUse, watchDevice } from "./devices";
import { padCaps, watchProfiles } from "./pad-profiles";

const NAMES: Record<Device, () => ButtonNames> = {
  keyboard: () => ({
    confirm: keyLabel("Enter"),
    back: keyLabel("Escape"),
    fire: keyLabel(bindings.fire[0] ?? ""),
    horn: keyLabel(bindings.special[0] ?? ""),
  }),
  gamepad: () => ({ confirm: "A", back: "B", fire: padCaps("fire")[0] ?? "", horn: padCaps("special")[0] ?? "" }),
  touch: () => ({ confirm: t("OK"), back: t("Back"), fire: t("Fire"), horn: t("Horn") }),
};

export const buttonNames = () => NAMES[deviceInUse()]();

export function installPrompts(): void {
  const send = () => connection.then((game) => game.nameButtons(buttonNames()));
  for (const watch of [watchDevice, watchBindings, watchProfiles, watchLanguage]) watch(send);
  send();
}
