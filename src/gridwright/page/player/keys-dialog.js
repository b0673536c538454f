/** The list of keys. */

import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";

const COMMON = {
  Enter: "Check",
  "Ctrl+Z, Ctrl+Y": "Undo, redo",
  P: "Pause",
  "+, -": "Zoom a large board in, out",
};
const SERVED = { H: "Hint, one stage a press", F4: "Another puzzle" };

/** @param {import("./player.js").Player} player */
export function showKeys(player) {
  const keys = {
    ...player.state.strategy.keys,
    ...COMMON,
    ...(player.backend.solver && SERVED),
  };
  const rows = Object.entries(keys).flatMap(([key, meaning]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, meaning),
  ]);
  showDialog("Keys", h("dl", { class: "keys" }, ...rows));
}
