/** Puts the player together in the document. */

import { h, setChildren } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { board } from "#page/player/board.js";
import { checkWhenFull } from "#page/player/checking.js";
import { about, heading } from "#page/player/heading.js";
import { listenToKeys } from "#page/player/keyboard.js";
import { showKeys } from "#page/player/keys-dialog.js";
import { keepRunning } from "#page/player/lifecycle.js";
import { panel } from "#page/player/panel.js";
import { applyLook } from "#page/player/settings.js";
import { showSettings } from "#page/player/settings-dialog.js";

/**
 * A button of the top bar, or a link if `act` is an address. A phone shows only its icon.
 * @param {import("../common/icons.js").IconName} name
 * @param {string} label
 * @param {string | (() => unknown)} act
 */
export function barItem(name, label, act) {
  const content = [icon(name), h("span", { class: "label" }, label)];
  return typeof act === "string"
    ? h("a", { class: "button quiet", href: act, title: label }, ...content)
    : h("button", { class: "quiet", onclick: act, title: label }, ...content);
}

/**
 * @param {import("./player.js").Player} player
 * @param {{ links?: HTMLElement[], facts?: HTMLElement[], unsaved: string }} host what the page
 *   adds to the top bar and under the title, and what it says when moves are not being saved
 */
export function mount(player, { links = [], facts = [], unsaved }) {
  const keys = barItem("help", "Keys", () => showKeys(player));
  keys.classList.add("for-keyboards");
  document.querySelector(".topbar nav")?.replaceChildren(
    ...links,
    keys,
    barItem("settings", "Settings", () => showSettings(player)),
  );

  const warning = h("p", { class: "notice warn unsaved", role: "alert" });
  player.watch(
    (state) => [state.unsaved],
    (state) => setChildren(warning, state.unsaved && unsaved),
  );
  player.watch(
    ({ settings }) => [settings],
    ({ settings }) => applyLook(settings),
  );
  const voice = h("div", { class: "visually-hidden", "aria-live": "polite", id: "voice" });
  player.watch(
    ({ announcement }) => [announcement],
    ({ announcement }) => setChildren(voice, announcement && h("p", {}, announcement.text)),
  );
  const { element, zoomControls } = board(player);
  document
    .querySelector("main")
    ?.replaceChildren(
      heading(player, facts),
      h("div", { class: "stage" }, element),
      panel(player, zoomControls),
      about(player),
      warning,
      voice,
    );
  keepRunning(player);
  listenToKeys(player);
  checkWhenFull(player);
}
