// Handles a drop: the importer classifies it, the player answers what is ambiguous, and its handler gets it.

import { failure } from "../../common/failure";
import { type Label, type Message, msg, t, tn } from "../../common/i18n";
import type { Chosen } from "../../import/chosen-files";
import type { Kind, Proposal, Recognised } from "../../import/selection";
import { engineReady } from "../client/game";
import { delayLeaving } from "../client/leaving";
import { showError } from "../shell/errors";
import { BACK, returnToGame } from "../shell/home";
import { byId } from "../ui/dom";
import { type Choose, listenToDrops, listenToPicker, openPicker } from "../ui/file-picker";
import { listed, sentences } from "../ui/format";
import { ProgressBar } from "../ui/progress-bar";
import { currentScreen, show, showChoice, watchScreen } from "../ui/screens";
import { cancelImport, isImporting, reportLeftOut, runImport, takeImporter, type Use } from "./copying";
import { CANCELLED, type ImportJob } from "./import-job";

type Opener = (chosen: [Chosen, ...Chosen[]]) => unknown;

/** An answer of `undefined` cancels the drop. */
type Answer<T> = [label: Label, value: T | undefined];

const progressBar = new ProgressBar(["importing"]);
const openers = new Map<Kind, Opener>();
/** The job that is still classifying a drop, and whether it is waiting for the player's answer. */
let deciding: ImportJob | undefined;
let asking = false;

/** Registers the handler for one kind of dropped file. */
export function onDrop(kind: Kind, open: Opener): void {
  openers.set(kind, open);
}

export const cancelDrop = () => (deciding ? deciding.end() : cancelImport());

async function ask<T>(job: ImportJob, title: Message, text: string, answers: Answer<T>[]): Promise<T> {
  const { promise, resolve } = Promise.withResolvers<T>();
  const actions = answers.map(([label, value]) => ({
    label,
    run: () => (value === undefined ? job.end() : resolve(value)),
    back: value === undefined,
  }));
  showChoice("question", title, text, actions);
  asking = true;
  const answer = await job.during(promise).finally(() => {
    asking = false;
  });
  show("importing");
  return answer;
}

function askForScript(job: ImportJob, { name, scripts }: Recognised): Promise<string> {
  const answers = scripts.map((path): Answer<string> => [path.replace(`${name}/`, ""), path]);
  const text = tn(
    "There is {count} mission script in {name}, and one can play at a time.",
    "There are {count} mission scripts in {name}, and one can play at a time.",
    scripts.length,
    { name },
  );
  return ask(job, msg("Which script?"), text, [...answers, [msg("Back"), undefined]]);
}

/** The first answer has the focus, so it is never one that deletes data. */
function askForUse(job: ImportJob, name: string, { purposes, losses }: Proposal): Promise<Use> {
  const mod: Answer<Use> = [msg("Add as a mod"), "mod"];
  if (purposes.includes("freeport")) {
    const text = t("{name} could be meant for your copy of the game, or for Freeport.", { name });
    const bases: Answer<Use>[] = [
      [msg("My copy"), "mod"],
      ["Freeport", "freeport"],
      [msg("Back"), undefined],
    ];
    return ask(job, msg("Which game does this mod change?"), text, bases);
  }
  if (!purposes.includes("copy")) {
    const text = t(
      "Only the names of the files in {name} are like the game's. As a mod, they play in place of its own.",
      { name },
    );
    return ask(job, msg("Is this meant for GTA?"), text, [[msg("Leave it out"), undefined], mod]);
  }
  const warning = losses.length > 0 && t("If it replaces your copy, you lose {losses}.", { losses: listed(losses) });
  const copy: Answer<Use>[] = [
    [msg("Replace my copy"), "copy"],
    [msg("Play without storing"), "play only"],
  ];
  const title = msg("You have a copy stored already");
  if (purposes.includes("mod")) {
    const text = t("{name} could be another copy of the game, or a mod that brings a whole city.", { name });
    return ask(job, title, sentences(text, warning), [mod, ...copy, [msg("Back"), undefined]]);
  }
  const keep: Answer<Use> = [msg("Keep my copy"), undefined];
  const text = sentences(t("{name} is another copy of the game.", { name }), warning);
  return ask(job, title, text, warning ? [keep, ...copy] : [...copy, keep]);
}

/** Classifies the drop, and returns the function that continues with it. */
async function decide(job: ImportJob, choice: Promise<Chosen[]>, storing: boolean): Promise<() => unknown> {
  const [chosen] = await job.during(Promise.all([choice, job.ready(), engineReady]));
  progressBar.begin(msg("Reading"));
  const drop = await job.recognise(chosen);
  if (drop.kind !== "game") {
    const [first, ...others] = await job.extracted();
    job.end();
    reportLeftOut(drop.left_out);
    return () => first && openers.get(drop.kind)?.([first, ...others]);
  }
  if (isImporting()) throw failure("busy", t("Let it finish, or cancel it."));
  const script = drop.scripts.length > 0 ? await askForScript(job, drop) : undefined;
  const proposal = await job.propose(script, (done, total) => progressBar.update(done, total));
  if (!storing && proposal.purposes[0] === "freeport") {
    throw failure("data", t("{name}: a mod plays only if this browser keeps it", { name: drop.name }));
  }
  const use = !storing ? "play only" : proposal.sure ? proposal.purposes[0] : await askForUse(job, drop.name, proposal);
  return () => runImport(job, use, () => takeDrop(choice, false));
}

/** A new drop cancels one that is still being classified. */
async function takeDrop(choice: Promise<Chosen[]>, storing = byId<HTMLInputElement>("keep").checked) {
  const job = takeImporter();
  deciding?.end();
  [deciding, asking] = [job, false];
  progressBar.begin(msg("Getting ready"));
  show("importing");
  let next: (() => unknown) | undefined;
  try {
    next = await decide(job, choice, storing);
  } catch (error) {
    job.end();
    if (error !== CANCELLED) showError(error, BACK);
  }
  if (deciding !== job) return;
  deciding = undefined;
  if (job.ended && ["importing", "question"].includes(currentScreen())) await returnToGame();
  await next?.();
}

const take: Choose = (choice) => delayLeaving(takeDrop(choice));

/** Opens the browser's picker, and treats the choice as a drop. */
export const chooseFiles = (what: "files" | "folder") => openPicker(what, take);

export function installDrops(): void {
  watchScreen((screen) => asking && screen !== "question" && deciding?.end());
  listenToDrops(take);
  for (const what of ["files", "folder"] as const) {
    listenToPicker(`choose-${what}`, what, take);
    listenToPicker(`add-${what}`, what, take);
  }
}
