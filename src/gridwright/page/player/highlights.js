/** Highlights: colours, the selection, seen and matching cells, errors and hints. */

import { centreOf } from "#page/board/geometry.js";
import { s } from "#page/common/dom.js";
import { seenByAll } from "#page/game/puzzle.js";
import { LAST_STAGE } from "#page/player/help.js";
import { wrongCells } from "#page/player/speech.js";
import { gridOf, positionOf } from "#page/player/state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../board/geometry.js").Key} Key */

/** @param {import("./player.js").Player} player */
export function highlights(player) {
  const colours = s("g", { class: "colours" });
  const [back, front] = [s("g", {}, colours), s("g")];

  /**
   * @param {string} name
   * @param {(state: State) => Iterable<Key>} cellsOf
   * @param {number} [inset] of an outline, for what must not be told by colour alone
   */
  function highlight(name, cellsOf, inset) {
    const fill = s("path", { class: `highlight ${name}` });
    const edge = s("path", { class: `outline ${name}` });
    back.append(fill);
    if (inset) front.append(edge);
    player.watch(
      (state) => {
        const { puzzle, selection, chosenDigit, flagged, hint, solved, settings, lit } = state;
        return [
          puzzle,
          positionOf(state),
          selection,
          chosenDigit,
          flagged,
          hint,
          solved,
          settings,
          lit,
        ];
      },
      (state) => {
        const cells = [...new Set(cellsOf(state))];
        const area = state.strategy.area(cells);
        if (fill.getAttribute("d") === area) return;
        fill.setAttribute("d", area);
        if (inset) edge.setAttribute("d", state.strategy.outline(cells, inset));
      },
    );
  }

  highlight("seen", ({ puzzle, selection, settings }) =>
    settings.seen ? seenByAll(puzzle, selection) : [],
  );
  highlight("matching", matchingCells);
  highlight("right", ({ puzzle, solved }) => (solved === null ? [] : puzzle.cells));
  highlight("broken-group", ({ inBrokenGroup }) => inBrokenGroup);
  highlight("hint", ({ hint }) => (hint && hint.stage < LAST_STAGE ? hint.cells : []), 0.04);
  highlight("duplicate", wrongCells);
  highlight("flagged", ({ flagged }) => flagged, 0.05);
  highlight("lit", ({ puzzle, lit }) => (lit ?? []).filter((key) => !puzzle.hidden.has(key)), 0.06);
  highlight("selected", ({ selection }) => selection, 0.035);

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
  const { puzzle, selection, chosenDigit, settings } = state;
  if (!settings.matching) return [];
  const grid = gridOf(state);
  const digit = chosenDigit ?? (selection.length === 1 ? grid[selection[0]] : undefined);
  return digit === undefined ? [] : puzzle.cells.filter((key) => grid[key] === digit);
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
