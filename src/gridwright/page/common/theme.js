/** Light or dark, and the palette: the same on every page. */

import { recall } from "#page/common/storage.js";

/** @param {{ theme?: string, colourBlind?: boolean }} settings by default, the stored ones */
export function applyTheme(settings = recall("settings") ?? {}) {
  const { dataset } = document.documentElement;
  dataset.theme = settings.theme ?? "system";
  dataset.palette = settings.colourBlind ? "colour-blind" : "usual";
}
