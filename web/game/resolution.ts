// How many pixels the Smooth look draws. The limits are those of gta/view/display.py.
const MIN_ASPECT = 4 / 3;
/** Screens that are sold as 21:9 are up to 24:10. */
const MAX_ASPECT = 2.4;
const MAX_PIXELS = 3840 * 2160;
const MAX_SIDE = 4096;

const MIN_LINES = 480;
/** The resolution never drops below this to keep up with a refresh rate above 60 Hz. */
const DECENT_LINES = 720;
const SLOW_REFRESH_MS = 1000 / 60;
/** Draw time as a fraction of a refresh: the limit for shrinking, the limit for growing, and the target. */
const TOO_SLOW = 0.75;
const ROOMY = 0.45;
const AIM = 0.6;
/** Pictures are judged in batches. A change waits for several in a row that ask for it. */
const BATCH_MS = 500;
const SMALLEST_BATCH = 5;
const BATCHES_TO_SHRINK = 2;
const BATCHES_TO_GROW = 6;
/** An interval this many times the refresh period means that refreshes are being missed. */
const NOTICEABLE = 1.05;
/** How long a size is kept once a smaller one has proved slower. */
const BATCHES_TO_KEEP = 120;
/** A size is tried for this many batches. */
const BATCHES_TO_TRY = 2;
/** Under 30 pictures a second for so many batches at a lowered resolution, the full one gets another trial. */
const JERKY_MS = 2 * SLOW_REFRESH_MS;
const BATCHES_TO_DOUBT = 3;
/** Each such trial that fails makes the wait for the next this many times as long. */
const BACK_OFF = 6;

export type Size = [width: number, height: number];

/** The largest picture for a canvas, with at most so many lines. */
export function sizeWithin([width, height]: Size, lines: number): Size {
  const aspect = Math.min(Math.max(width / height, MIN_ASPECT), MAX_ASPECT);
  const limit = Math.floor(Math.min(Math.sqrt(MAX_PIXELS / aspect) + 1e-6, MAX_SIDE / aspect));
  const high = Math.min(height, Math.ceil(width / MIN_ASPECT), lines, limit);
  return [Math.max(Math.min(width, Math.floor(high * aspect + 1e-6)), 1), high];
}

/** The resolution and the interval before a trial, and the intervals during it. */
interface Trial {
  lines: number;
  interval: number;
  intervals: number[];
}

const mean = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;
const quantile = (values: number[], share: number) =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;

/**
 * Lowers the resolution while drawing is so slow that refreshes are missed, and raises it again when there is time.
 *
 * With no GPU, the browser may spend longer on enlarging a picture than was saved. So each step is a trial,
 * which is undone if it gives fewer pictures. One that passed only because the machine was busy before it is doubted.
 */
export class DynamicResolution {
  lines = Number.POSITIVE_INFINITY;
  private costs: number[] = [];
  private intervals: number[] = [];
  private elapsed = 0;
  private goodBatches = 0;
  private badBatches = 0;
  private jerkyBatches = 0;
  private lastInterval = 0;
  private batchesToDoubt = BATCHES_TO_DOUBT;
  private trial: Trial | undefined;

  /** A picture of `lines` took `cost`, and came `interval` after the one before. */
  drew(lines: number, cost: number, interval: number): void {
    this.costs.push(cost);
    this.intervals.push(interval);
    this.elapsed += interval;
    if (this.elapsed < BATCH_MS || this.costs.length < SMALLEST_BATCH) return;
    const refresh = Math.min(quantile(this.intervals, 0.1), SLOW_REFRESH_MS);
    this.judge(lines, quantile(this.costs, 0.5), refresh, this.elapsed / this.costs.length);
    [this.costs, this.intervals, this.elapsed] = [[], [], 0];
  }

  private judge(lines: number, cost: number, refresh: number, interval: number): void {
    const linesAt = (share: number) => {
      const fitting = (period: number) => lines * Math.sqrt((share * period) / Math.max(cost, 0.1));
      return Math.floor(Math.max(fitting(refresh), Math.min(fitting(SLOW_REFRESH_MS), DECENT_LINES), MIN_LINES));
    };
    const lately = (interval + this.lastInterval) / 2;
    this.lastInterval = interval;
    if (this.trial) {
      this.judgeTrial(this.trial, interval);
      return;
    }
    const bad = linesAt(TOO_SLOW) < lines && interval > NOTICEABLE * refresh;
    this.goodBatches = linesAt(ROOMY) > lines ? this.goodBatches + 1 : 0;
    this.badBatches = bad || this.badBatches < 0 ? this.badBatches + 1 : 0;
    this.jerkyBatches = this.lines <= lines && !bad && interval > NOTICEABLE * JERKY_MS ? this.jerkyBatches + 1 : 0;
    if (this.badBatches === BATCHES_TO_SHRINK) this.tryLines(linesAt(AIM), lately);
    else if (this.jerkyBatches === this.batchesToDoubt) this.tryLines(Number.POSITIVE_INFINITY, lately);
    else if (this.goodBatches === BATCHES_TO_GROW) [this.lines, this.goodBatches] = [linesAt(AIM), 0];
  }

  private tryLines(lines: number, interval: number): void {
    this.trial = { lines: this.lines, interval, intervals: [] };
    this.lines = lines;
    this.goodBatches = this.badBatches = this.jerkyBatches = 0;
  }

  private judgeTrial(trial: Trial, interval: number): void {
    if (trial.intervals.push(interval) < BATCHES_TO_TRY) return;
    const [lowered, failed] = [this.lines < trial.lines, mean(trial.intervals) > NOTICEABLE * trial.interval];
    // Either way, the larger size has proved as quick.
    if (lowered === failed) this.badBatches = -BATCHES_TO_KEEP;
    if (failed) this.lines = trial.lines;
    if (failed && !lowered) this.batchesToDoubt *= BACK_OFF;
    this.trial = undefined;
  }
}
