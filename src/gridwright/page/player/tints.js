/** What is lit: colours, the selection, seen and matching cells, errors and hints. */

import { areaPath, centreOf, outlinePath } from "../board/geometry.js";
import { s } from "../common/dom.js";
import { gridOf } from "../game/grid.js";
import { seenByAll } from "../game/puzzle.js";
import { LAST_STAGE } from "./help.js";
import { wrongCells } from "./speech.js";
import { isLyne, positionOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../board/geometry.js").Key} Key */

/** @param {import("./player.js").Player} player */
export function tints(player) {
  const colours = s("g", { class: "colours" });
  const [back, front] = [s("g", {}, colours), s("g")];

  /**
   * @param {string} name
   * @param {(state: State) => Iterable<Key>} cellsOf
   * @param {number} [inset] of an outline, for what must not be told by colour alone
   */
  function tint(name, cellsOf, inset) {
    const fill = s("path", { class: `tint ${name}` });
    const edge = s("path", { class: `outline ${name}` });
    back.append(fill);
    if (inset) front.append(edge);
    player.watch(
      (state) => {
        const { puzzle, selection, brush, flagged, hint, solved, settings } = state;
        return [puzzle, positionOf(state), selection, brush, flagged, hint, solved, settings];
      },
      (state) => {
        const cells = [...new Set(cellsOf(state))];
        const area = isLyne(state) ? ringsPath(cells) : areaPath(cells);
        if (fill.getAttribute("d") === area) return;
        fill.setAttribute("d", area);
        if (inset) edge.setAttribute("d", isLyne(state) ? area : outlinePath(cells, inset));
      },
    );
  }

  tint("seen", ({ puzzle, selection, settings }) =>
    settings.seen ? seenByAll(puzzle, selection) : [],
  );
  tint("matching", matchingCells);
  tint("right", ({ puzzle, solved }) => (solved === null ? [] : puzzle.cells));
  tint("spoiled", ({ spoiled }) => spoiled);
  tint("hint", ({ hint }) => (hint && hint.stage < LAST_STAGE ? hint.cells : []), 0.04);
  tint("duplicate", wrongCells);
  tint("flagged", ({ flagged }) => flagged, 0.05);
  tint("selected", ({ selection }) => selection, 0.035);

  player.watch(
    (state) => [positionOf(state).colours],
    (state) => {
      const painted = Object.entries(positionOf(state).colours);
      colours.replaceChildren(...painted.flatMap(([key, values]) => stripes(key, values)));
    },
  );
  return { back, front };
}

/** @param {State} state */
function matchingCells(state) {
  const { puzzle, selection, brush, settings } = state;
  if (!settings.matching || isLyne(state)) return [];
  const grid = gridOf(puzzle, positionOf(state));
  const digit = brush || (selection.length === 1 && grid[selection[0]]);
  return digit ? puzzle.cells.filter((key) => grid[key] === digit) : [];
}

/** @param {Key[]} nodes */
function ringsPath(nodes) {
  const ring = (/** @type {number[]} */ [x, y]) =>
    `M${x - 0.43},${y}a.43.43 0 1 0 .86 0a.43.43 0 1 0-.86 0`;
  return nodes.map(centreOf).map(ring).join("");
}

/**
 * A cell with several colours is shared out in upright bands.
 * @param {Key} key
 * @param {number[]} values
 */
function stripes(key, values) {
  const [x, y] = centreOf(key);
  const width = 1 / values.length;
  return values.map((value, n) =>
    s("rect", { x: x - 0.5 + n * width, y: y - 0.5, width, height: 1, "data-colour": value }),
  );
}
