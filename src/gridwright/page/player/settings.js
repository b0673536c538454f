/** The player's choices: their defaults, their storage, and their effect on the page's look. */

import { recall, remember } from "#page/common/storage.js";
import { applyTheme } from "#page/common/theme.js";

export const DEFAULTS = {
  theme: "system",
  colourBlind: false,
  input: "cell",
  sounds: true,
  timer: true,
  duplicates: true,
  matching: true,
  seen: true,
  cleanMarks: true,
  combinations: true,
  remaining: true,
  autoCheck: true,
  font: "sans",
  boardSize: 100,
  digitSize: 100,
  markSize: 100,
  /** An empty colour is the theme's own. */
  entryColour: "",
  selectionColour: "",
  rightColour: "",
  wrongColour: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/**
 * @param {object} [kept] what the back end keeps, which wins over this browser's copy
 * @returns {Settings}
 */
export function loadSettings(kept = {}) {
  const stored = { ...recall("settings"), ...kept };
  const usable = Object.entries(DEFAULTS).map(([name, usual]) => [
    name,
    typeof stored[name] === typeof usual ? stored[name] : usual,
  ]);
  return Object.fromEntries(usable);
}

/**
 * @param {import("./player.js").Player} player
 * @param {Partial<Settings>} changes
 */
export function changeSettings(player, changes) {
  player.update({ settings: { ...player.state.settings, ...changes }, chosenDigit: null });
  remember("settings", player.state.settings);
  // The page already says when the server is away.
  player.backend.saveSettings?.(changes).catch(() => {});
}

/** @param {Settings} settings */
export function applyLook(settings) {
  applyTheme(settings);
  const { style, dataset } = document.documentElement;
  dataset.font = settings.font;
  style.setProperty("--board-scale", `${settings.boardSize / 100}`);
  style.setProperty("--digit-scale", `${settings.digitSize / 100}`);
  style.setProperty("--mark-scale", `${settings.markSize / 100}`);
  style.setProperty("--entry", settings.entryColour);
  style.setProperty("--selection", settings.selectionColour);
  style.setProperty("--right", settings.rightColour);
  style.setProperty("--wrong", settings.wrongColour);
}
