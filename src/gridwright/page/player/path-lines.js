/** LYNE's paths, and the holes that they have used up. */

import { centreOf, endsOf } from "#page/board/geometry.js";
import { s } from "#page/common/dom.js";
import { passesLeft } from "#page/game/paths.js";
import { positionOf } from "#page/player/state.js";

/** @typedef {import("../board/geometry.js").Key} Key */

/** @param {import("./player.js").Player} player */
export function pathLines(player) {
  const [middle, front] = [s("g", { class: "path-lines" }), s("g", { class: "passes" })];
  player.watch(
    (state) => [state.puzzle, positionOf(state)],
    (state) => {
      const { puzzle } = state;
      const position = positionOf(state);
      const nodes = Object.entries(puzzle.nodes);
      const inks = Object.fromEntries(nodes.map(([, { colour, ink }]) => [colour, ink]));
      const hinted = nodes.length ? Object.entries(position.digits) : [];
      middle.replaceChildren(
        ...hinted.map(([edge, colour]) => line(endsOf(edge), inks[colour], "from-hint")),
        ...Object.entries(position.paths).map(([colour, path]) =>
          line(path, inks[colour], "drawn"),
        ),
      );
      const [left, unfinished] = [Math.floor, Math.ceil].map((round) =>
        nodes.length ? passesLeft(puzzle, position, round) : {},
      );
      front.replaceChildren(
        ...nodes
          .filter(([, node]) => node.holes)
          .map(([key, node]) => usedHoles(key, node, left[key], !unfinished[key])),
      );
    },
  );
  return { middle, front };
}

/**
 * @param {Key[]} path
 * @param {string} stroke
 * @param {string} look
 */
function line(path, stroke, look) {
  return s("polyline", { class: look, stroke, points: path.map(centreOf).join(" ") });
}

/**
 * The holes that stay open are the passes that remain. A tick says that none does.
 * @param {Key} key
 * @param {import("../backend/messages.js").PathNode} node
 * @param {number} left
 * @param {boolean} finished
 */
function usedHoles(key, { holes = [], ink }, left, finished) {
  const [x, y] = centreOf(key);
  return s(
    "g",
    { fill: ink, "data-node": key },
    ...holes.slice(Math.max(0, left)).map(([cx, cy, r]) => s("circle", { cx, cy, r: r * 1.3 })),
    finished && s("path", { class: "tick", d: `M${x - 0.11},${y}l.08.09l.15-.17` }),
  );
}
