// Plays the mod that `gta serve --data` serves, and plays it again whenever one of its files is saved.
import type { Remote } from "comlink";
import { failure, kindOf } from "../../common/failure";
import { t } from "../../common/i18n";
import type { Preview } from "../../game/preview";
import type { Start } from "../../game/session";
import { connection, engineReady, loadedSource, loadGame } from "../client/game";
import { cityInAddress, startInAddress } from "../shell/address";
import { explain } from "../shell/errors";
import { defaultSource, showWelcome } from "../shell/home";
import { sentences } from "../ui/format";
import { notify } from "../ui/notices";
import { currentScreen, show } from "../ui/screens";

const POLL_MS = 200;
const WARNINGS_SHOWN = 3;
const UNCHANGED = 304;
const FIRST_CHAPTER: Start = { play: true };

let notices: HTMLElement[] = [];
let version = "";

function tell(lines: string[]): void {
  for (const notice of notices) notice.remove();
  notices = lines.map((line) => notify(line));
}

async function load(preview: Remote<Preview>, answer: Response): Promise<string[]> {
  if (!answer.ok) throw failure("data", await answer.text());
  const again = await preview.offer(new Uint8Array(await answer.arrayBuffer()));
  const source = loadedSource() ?? (cityInAddress() === "freeport" ? "freeport" : await defaultSource());
  if (source instanceof MessagePort) throw failure("data", t("A mod cannot lie over a copy that is not stored"));
  // The edit may have removed the chapter that was under way.
  await loadGame(source, again ?? startInAddress() ?? FIRST_CHAPTER).catch((error) =>
    kindOf(error) === "address" ? loadGame(source, FIRST_CHAPTER) : Promise.reject(error),
  );
  return preview.accept();
}

async function reload(preview: Remote<Preview>, answer: Response): Promise<void> {
  const [first, start] = [!loadedSource(), performance.now()];
  try {
    const warnings = await load(preview, answer);
    performance.measure("reload", { start });
    tell([...warnings.slice(0, WARNINGS_SHOWN), ...(warnings.length > WARNINGS_SHOWN ? [t("There are more.")] : [])]);
    if (first || currentScreen() === "paused") show("game");
    // It goes on behind the editor's window, so that the change can be seen without a click.
    if (currentScreen() === "game") await (await connection).run();
  } catch (error) {
    await preview.reject();
    const cause = kindOf(error) ? explain(error) : String(error).trim().split("\n").at(-1);
    tell([sentences(cause ?? "", !first && t("The last version that worked goes on."))]);
    if (currentScreen() === "loading") await showWelcome();
  }
}

/** Resolves when the first version plays, or has been refused. A room keeps its version until it closes. */
export async function startPreview(): Promise<void> {
  const preview = (await (await connection).openPreview()) as unknown as Remote<Preview>;
  await engineReady;
  async function poll(): Promise<void> {
    const answer = await fetch("mod.zip", { cache: "no-store", headers: { "If-None-Match": version } }).catch(() => {});
    const tag = answer?.headers.get("ETag");
    if (!answer || (!tag && answer.status !== UNCHANGED)) {
      if (version !== "lost") tell([t("The server has stopped, so edits no longer arrive.")]);
      version = "lost";
    } else if (tag && answer.status !== UNCHANGED && !(await preview.inRoom())) {
      version = tag;
      await reload(preview, answer);
    }
    setTimeout(poll, POLL_MS);
  }
  await poll();
}
