// The page speaks the language of the game's settings, and fetches its catalogues when it is first chosen.
import catalogues from "virtual:catalogues";
import * as z from "zod/mini";
import { ENGLISH, msg, type Translations, translations, useTranslations, watchLanguage } from "../../common/i18n";
import { readRecord, watchRecord } from "../../storage/json-records";
import { retranslate } from "../ui/labels";
import { notifyBriefly } from "../ui/notices";
import { translateStaticText } from "../ui/static-text";

/** `gta.settings.RECORD`. */
const RECORD = "settings";

let queue: Promise<unknown> = Promise.resolve();

/** Resolves when the page is in the player's language, or has failed to fetch it. */
export const languageReady = () => queue;

/** Undefined for English. The default is as `gta.settings.language_for` has it. */
async function chosenCatalogue() {
  const language = (await readRecord(RECORD, z.object({ language: z.string() })))?.language;
  if (language) return catalogues.find((each) => each.language === language);
  const tags = navigator.languages.map((each) => each.replace(/-.*/, "").toLowerCase());
  const tag = tags.find((each) => each === ENGLISH.tag || catalogues.some(({ tag }) => tag === each));
  return catalogues.find((each) => each.tag === tag);
}

/** The service worker keeps only what every player needs. Offline after an update, the earlier catalogue serves. */
async function fetchCatalogue(tag: string, path: string): Promise<Translations> {
  const url = new URL(path, location.href);
  const cache = await window.caches?.open(`gta-1997-languages ${new URL(".", url)}`).catch(() => undefined);
  const kept = await cache?.match(tag);
  if (kept?.url === url.href) return kept.json();
  try {
    const response = await fetch(url);
    const fetched = await response.clone().json();
    await cache?.put(tag, response).catch(() => {});
    return fetched;
  } catch (error) {
    if (kept) return kept.json();
    throw error;
  }
}

async function followSetting(): Promise<void> {
  const chosen = await chosenCatalogue();
  if ((chosen ?? ENGLISH).tag === translations.tag) return;
  useTranslations(chosen ? await fetchCatalogue(chosen.tag, chosen.path) : ENGLISH);
}

/** One at a time, so that a slow download cannot undo a later choice. */
function follow(): Promise<unknown> {
  queue = queue
    .then(followSetting)
    .catch(() => notifyBriefly(msg("That language could not be downloaded. Check your connection.")));
  return queue;
}

export async function installLanguage(): Promise<void> {
  const root = document.documentElement;
  translateStaticText();
  watchLanguage(() => {
    root.lang = translations.tag;
    retranslate();
  });
  watchRecord(RECORD, follow).catch(() => {});
  await follow();
  root.classList.add("translated");
}
