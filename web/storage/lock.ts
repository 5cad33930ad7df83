import { failure } from "../common/failure";
import { t } from "../common/i18n";
import { STORAGE_NAME } from "../common/preview";

/** Long enough for a tab that has just opened to finish its sweep. */
const LOCK_TIMEOUT_MS = 2000;
const LOCK = `${STORAGE_NAME}-writer`;

/** Settles when no tab is writing. */
export const writersDone = async () => navigator.locks?.request(LOCK, () => {});

/** Runs `work` while holding the write lock for all tabs. The browser releases it if the tab closes. */
export async function asOnlyWriter<T>(work: () => Promise<T>): Promise<T> {
  if (!navigator.locks) throw failure("refused", t("This browser stores the game only for a page served over HTTPS."));
  const signal = AbortSignal.timeout(LOCK_TIMEOUT_MS);
  try {
    return await navigator.locks.request(LOCK, { signal }, work);
  } catch (error) {
    if (error !== signal.reason) throw error;
    throw failure("busy", t("The game is being copied, in this tab or another. Let that finish, or cancel it."));
  }
}
