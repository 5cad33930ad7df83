// The screen that shows while a clip is made. It is fetched only when one is asked for.
import { proxy } from "comlink";
import { msg } from "../../common/i18n";
import { connection } from "../client/game";
import { button, download, element } from "../ui/dom";
import { notify, notifyBriefly } from "../ui/notices";
import { addSection, currentScreen, goBack, show } from "../ui/screens";
import { recentRecording, stamp } from "./recorder";

let bar: HTMLProgressElement | undefined;
/** A clip that has been cancelled must not go on when the next one shows the screen again. */
let latest = 0;

function addClipScreen(): HTMLProgressElement {
  const made = document.createElement("progress");
  made.setAttribute("aria-labelledby", "clip-title");
  const cancel = button({ label: msg("Cancel"), run: goBack, back: true }, "primary");
  const about = element("p", "", msg("The last half minute is played again, and saved as a video."));
  addSection("clip", msg("Making a clip"), about, made, element("div", "actions", cancel));
  return made;
}

export async function saveClip(): Promise<void> {
  bar ??= addClipScreen();
  const [progress, own] = [bar, ++latest];
  const wanted = () => own === latest && currentScreen() === "clip";
  const goOn = (share: number) => {
    if (wanted()) progress.value = share;
    return wanted();
  };
  progress.removeAttribute("value");
  show("clip");
  try {
    const film = await (await connection).filmClip(recentRecording(), proxy(goOn));
    if (!film || !wanted()) return;
    const name = `gta-${stamp()}${film.extension}`;
    download(name, film.data);
    notifyBriefly(msg("The clip is in your downloads, as {name}.", { name }));
  } catch (error) {
    notify(msg("The clip could not be made. {reason}", { reason: (error as Error).message }));
  } finally {
    if (wanted()) goBack();
  }
}
