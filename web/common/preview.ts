/** Whether `gta serve --data` serves this page, with a mod that is being edited: see gta/cli/preview.py. */
export const IS_PREVIEW = location.pathname.startsWith("/_mod/");

/** Names the database, its channels and its lock. A preview has its own, and so leaves the player's alone. */
export const STORAGE_NAME = IS_PREVIEW ? "gta-1997-preview" : "gta-1997";
