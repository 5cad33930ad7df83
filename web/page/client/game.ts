// The page's side of the game's worker. The game runs while its screen is showing, or while a room needs it to.
import { proxy, type Remote, transfer, wrap } from "comlink";
import type { Source } from "../../common/copy";
import { msg, translations, watchLanguage } from "../../common/i18n";
import type { Opening } from "../../game/saves";
import type { Start, Status } from "../../game/session";
import type { Game } from "../../game/worker";
import { byId } from "../ui/dom";
import { ProgressBar } from "../ui/progress-bar";
import { currentScreen, show, watchScreen } from "../ui/screens";
import { openSpeaker, setAudioIdle } from "./audio";
import { languageReady } from "./language";
import { leaveGame } from "./leaving";
import { workerFailure } from "./worker-failure";

type CrashHandler = (error: Error, revive: () => Promise<void>) => unknown;

const progressBar = new ProgressBar(["loading", "engine", "importing"]);
let loaded: Source | undefined;
let unpausable = false;
let handleCrash: CrashHandler = (error) => reportError(error);

function setLoaded(source: Source | undefined): void {
  loaded = source;
  document.body.classList.toggle("loaded", Boolean(source));
}

/** `revive` marks the game as loaded again, so that a save can be loaded into it. Returns the handler before. */
export function onCrash(handler: CrashHandler): CrashHandler {
  const before = handleCrash;
  handleCrash = handler;
  return before;
}

/** Stops after a fatal error. Further errors are ignored while the error screen shows. */
export function crash(error: Error): void {
  const source = loaded;
  if (!source && currentScreen() === "error") return;
  setLoaded(undefined);
  handleCrash(error, () => connection.then((game) => game.revive()).then(() => setLoaded(source)));
}

const runOrPause = (game: Remote<Game>) => (currentScreen() === "game" || unpausable ? game.run() : game.pause());

async function connect(): Promise<Remote<Game>> {
  const worker = new Worker(new URL("../../game/worker.ts", import.meta.url), { type: "module" });
  const canvas = byId<HTMLCanvasElement>("picture").transferControlToOffscreen();
  const progress = (done: number, total: number) =>
    done < total ? progressBar.update(done, total) : progressBar.begin(msg("Starting"));
  const crashed = (name: string, message: string) => crash(Object.assign(new Error(message), { name }));
  progressBar.begin(msg("Loading the engine"));
  const RemoteGame = wrap<typeof Game>(worker);
  const make = () =>
    new RemoteGame(transfer(canvas, [canvas]), translations, proxy(progress), proxy(crashed), proxy(setAudioIdle));
  const game = await Promise.race([workerFailure(worker), languageReady().then(make)]);
  watchLanguage(() => game.preferences.useTranslations(translations));
  workerFailure(worker).catch(crash);
  watchScreen(() => runOrPause(game));
  openSpeaker().then((port) => game.connectSpeaker(transfer(port, [port])), console.warn);
  return game;
}

const started = Promise.withResolvers<Remote<Game>>();

/** Resolves to the game's worker, once `startGameWorker` has been called and the worker has answered. */
export const connection = started.promise;

export const startGameWorker = () => started.resolve(connect());

/** Settles when Python is running. */
export const engineReady: Promise<void> = connection.then(async (game) => {
  await game.ready();
  byId("engine").classList.add("done");
});

/** The source of the current game's files, if a game is loaded. */
export const loadedSource = () => loaded;

export const isUnpausable = () => unpausable;

/** While it is on, the clock runs behind the page's screens too. */
export async function setUnpausable(on: boolean): Promise<void> {
  unpausable = on;
  await runOrPause(await connection);
}

/** Saves the current game, and loads another with its clock stopped. If that is refused, the previous one stays. */
export async function loadGame(source: Source, start: Start, opening?: Opening): Promise<void> {
  const before = loaded;
  await leaveGame();
  setLoaded(undefined);
  try {
    await (await connection).load(source instanceof MessagePort ? transfer(source, [source]) : source, start, opening);
  } catch (error) {
    setLoaded(loaded ?? before);
    throw error;
  }
  setLoaded(source);
}

/** Starts a game, and shows it unless the player has navigated away. If it is refused, the previous game continues. */
export async function play(source: Source, start: Start = {}, opening?: Opening): Promise<void> {
  const from = currentScreen();
  show("loading");
  try {
    await loadGame(source, start, opening);
  } catch (error) {
    if (from === "game" && currentScreen() === "loading") show(from);
    throw error;
  }
  if (currentScreen() === "loading") show(document.hidden ? "paused" : "game");
}

export async function closeGame(): Promise<void> {
  await leaveGame();
  setLoaded(undefined);
  await (await connection).close();
}

export const gameStatus = async (): Promise<Status> => (await connection).status();
