// The URL's parameters, such as `?city=freeport&chapter=2`.
import { failure } from "../../common/failure";
import { t } from "../../common/i18n";
import type { Start } from "../../game/session";

const query = new URLSearchParams(location.search);
const CITIES = ["freeport", "own"];
/** These parameters mean Freeport unless the address names a city. */
const FREEPORTS = ["daily", "free-roam"];

/** Undefined if the parameter is absent or has no value. */
function numberIn(name: string): number | undefined {
  const text = query.get(name);
  if (text && !/^\d{1,9}$/.test(text)) {
    throw failure("address", t("“{name}” must be a whole number of at most nine digits, not “{text}”", { name, text }));
  }
  return text ? Number(text) : undefined;
}

/** Empty if the parameter has no value. */
function dateIn(name: string): string {
  const text = query.get(name) ?? "";
  if (text && (new Date(text).toJSON()?.slice(0, 10) !== text || text < "0001")) {
    throw failure("address", t("“{name}” must be a date such as 2027-01-31, not “{text}”", { name, text }));
  }
  return text;
}

export function cityInAddress(): string | undefined {
  const city = query.get("city")?.toLowerCase() ?? (FREEPORTS.some((name) => query.has(name)) ? "freeport" : undefined);
  if (city && !CITIES.includes(city))
    throw failure("address", t("“city” must be freeport or own, not “{city}”", { city }));
  return city;
}

export function startInAddress(): Start | undefined {
  const [chapter, seed] = [numberIn("viewer") ?? numberIn("chapter"), numberIn("coin-run")];
  const place = chapter === undefined ? {} : { chapter };
  if (query.has("daily")) return { coin_run: true, day: dateIn("daily"), ...place };
  if (query.has("coin-run")) return { coin_run: true, seed: seed ?? 0, ...place };
  if (query.has("free-roam")) return { free_roam: true };
  if (query.has("viewer")) return { viewer: true, ...place };
  const label = numberIn("start-at");
  if (label !== undefined) return { play: true, start_at: label, ...place };
  if (chapter !== undefined) return { chapter };
  return query.has("play") || query.has("chapter") ? { play: true } : undefined;
}

/** Clears the parameters, so that a reload or the next import does not fail on them again. */
export function forgetAddress(): void {
  for (const name of [...query.keys()]) query.delete(name);
  history.replaceState(null, "", location.pathname);
}

/** The parameters that start this game. */
export function linkParameters(city: string, { coin_run, seed, day, viewer, chapter }: Start): string {
  const place = chapter === undefined ? "" : `&${viewer ? "viewer" : "chapter"}=${chapter}`;
  const run = day ? `&daily=${day}` : `&coin-run=${seed}`;
  return `?city=${city}${place}${coin_run ? run : ""}`;
}
