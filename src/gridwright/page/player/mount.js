/** Puts the player together in the document. */

import { keepKeysOnBoard } from "#page/common/board-focus.js";
import { h, setChildren } from "#page/common/dom.js";
import { barItem, showTools } from "#page/common/top-bar.js";
import { about, uncheckedBadge } from "#page/player/about.js";
import { board, cursorCell } from "#page/player/board.js";
import { checkWhenFull } from "#page/player/checking.js";
import { heading } from "#page/player/heading.js";
import { listenToKeys } from "#page/player/keyboard.js";
import { showKeys } from "#page/player/keys-dialog.js";
import { keepRunning } from "#page/player/lifecycle.js";
import { panel } from "#page/player/panel.js";
import { applyLook } from "#page/player/settings.js";
import { showSettings } from "#page/player/settings-dialog.js";

/**
 * @param {import("./player.js").Player} player
 * @param {{ links?: HTMLElement[], facts?: HTMLElement[], unsaved: string }
 *   & import("./about.js").Offers} host what the page adds to the top bar,
 *   under the title and to the rules, and what it says when moves are not being saved
 */
export function mount(player, { links = [], facts = [], unsaved, ...offers }) {
  showTools(
    ...links,
    barItem("help", "Keys", () => showKeys(player), "quiet for-keyboards"),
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
      heading(player, [uncheckedBadge(player), ...facts]),
      h("div", { class: "stage" }, element),
      panel(player, zoomControls),
      about(player, offers),
      warning,
      voice,
    );
  keepRunning(player);
  listenToKeys(player);
  keepKeysOnBoard(cursorCell);
  checkWhenFull(player);
}
