// What `gta bench` and the tests call to run the compiled game without its page. Times are in milliseconds.
import { type Remote, wrap } from "comlink";
import { Clock } from "../game/clock";
import { Pacing } from "../game/pacing";
import { DynamicResolution, sizeWithin } from "../game/resolution";
import type { Chosen } from "../import/chosen-files";
import { ImportJob } from "../page/importing/import-job";
import { listenToDrops } from "../page/ui/file-picker";
import type { Layer } from "../storage/database";
import { sweep } from "../storage/layers";
import { asOnlyWriter } from "../storage/lock";
import type { Lab } from "./worker";

let dropped: Promise<Chosen[]> = Promise.resolve([]);
listenToDrops((chosen) => {
  dropped = chosen;
});

async function inNewWorker<T>(work: (lab: Remote<Lab>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return work(wrap<Lab>(worker)).finally(() => worker.terminate());
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Stores the last drop as the page does. The worker has started before the clock does, as it has in the page. */
async function timeImport(kind: Layer["kind"]): Promise<number> {
  const [job, chosen, ignore] = [new ImportJob(), await dropped, () => {}];
  await job.ready();
  return asOnlyWriter(() =>
    timed(async () => {
      await job.recognise(chosen);
      const [likeliest] = (await job.propose(undefined, ignore)).purposes;
      await job.prepare(likeliest === "freeport" ? likeliest : kind);
      await job.store(likeliest === "freeport" ? "mod" : kind, ignore, ignore);
    }).finally(() => {
      job.end();
      return sweep();
    }),
  );
}

const lab = {
  Clock,
  DynamicResolution,
  Pacing,
  sizeWithin,
  timeImport,
  timeBareImport: (chunks: string[], size: number) => inNewWorker((worker) => worker.timeBareImport(chunks, size)),
  benchmark: (name: string) => inNewWorker((worker) => worker.benchmark(name)),
  net: async () => ({
    ...(await import("../net/connection")),
    ...(await import("../net/invitation")),
    ...(await import("../net/services")),
  }),
  play: (run: object) => inNewWorker((worker) => worker.play(run)),
};

Object.assign(window, { lab });
