/** Row and column numbers, shown while a hint or a check names cells. */

import { h } from "#page/common/dom.js";

/**
 * @param {import("./player.js").Player} player
 * @param {HTMLElement} viewport
 */
export function addLabels(player, viewport) {
  const rows = h("div", { class: "labels of-rows", "aria-hidden": true });
  const columns = h("div", { class: "labels of-columns", "aria-hidden": true });
  viewport.append(rows, columns);
  /** @param {number} length */
  const numbers = (length) => Array.from({ length }, (_, n) => h("span", {}, `${n + 1}`));
  player.watch(
    ({ puzzle }) => [puzzle],
    ({ puzzle }) => {
      rows.replaceChildren(...numbers(puzzle.rows));
      columns.replaceChildren(...numbers(puzzle.columns));
    },
  );
  player.watch(
    ({ hint, flagged }) => [hint, flagged],
    ({ hint, flagged }) => viewport.classList.toggle("labelled", !!hint || flagged.length > 0),
  );
}
