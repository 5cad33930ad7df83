// For a mod's script, tells the page which line failed a job.
import type { Source } from "../common/copy";
import { importFrom } from "../python/boot";
import { modsOver } from "../storage/layers";
import type { Context } from "./context";
import type { App, Session, Start } from "./session";

/** `gta.host.browser.debugging.FailureReporter`. */
interface Reporter {
  tick(): void;
  close(): void;
  destroy(): void;
}

/** `gta.host.browser.debugging`. */
interface Host {
  FailureReporter(app: App, tell: (text: string) => void): Reporter;
}

const SCRIPT_FILE = /^MISSION\.INI$|\.MISSION$|\/MISSION\.(INI|JSON)$/i;

const hasModsScript = async (source: Source) =>
  (await modsOver(source)).some(({ files }) => Object.keys(files).some((name) => SCRIPT_FILE.test(name)));

export class Debugging {
  private reporter: Reporter | undefined;
  tell: (text: string) => unknown = () => {};

  constructor(private readonly context: Context) {
    context.onTick(() => this.reporter?.tick());
  }

  /**
   * Fetches the code if these files or this start need it. Returns a function that attaches to their session.
   * `editing` is for a mod that `gta serve` supplies.
   */
  async prepare(source: Source, start: Start, editing: boolean): Promise<(session: Session) => void> {
    const modded = editing || (await hasModsScript(source));
    if (!modded && start.start_at === undefined) return () => {};
    const host = await importFrom<Host>(await this.context.python, "tools", "gta.host.browser.debugging");
    return ({ app }) => {
      this.reporter = modded ? host.FailureReporter(app, (text) => void this.tell(text)) : undefined;
    };
  }

  detach(): void {
    this.reporter?.close();
    this.reporter?.destroy();
    this.reporter = undefined;
  }
}
