/** Draws the player's lines, edges, crosses, rings and letters. */

import { centreOf, endsOf } from "#page/board/geometry.js";
import { s } from "#page/common/dom.js";
import { isCell, PEN_LAYERS, pointOfNode } from "#page/game/pen.js";
import { positionOf } from "#page/player/state.js";

/** @import { Key } from "#page/board/geometry.js" */
/** @import { State } from "#page/player/state.js" */

/** @type {Record<(typeof PEN_LAYERS)[number], (key: Key) => string>} */
const PATHS = {
  lines: (key) => `M${endsOf(key).map((end) => pointOfNode("lines", end))}`,
  edges: (key) => `M${endsOf(key).map((end) => pointOfNode("edges", end))}`,
  crosses(key) {
    const [arm, [x, y]] = isCell(key) ? [0.24, centreOf(key)] : [0.1, middleOfSide(key)];
    return [arm, -arm].map((rise) => `M${x - arm},${y - rise}L${x + arm},${y + rise}`).join("");
  },
  rings: (key) => `M${centreOf(key)}m-.34 0a.34.34 0 1 0 .68 0a.34.34 0 1 0-.68 0`,
};

/** @param {Key} side */
function middleOfSide(side) {
  const [a, b] = endsOf(side).map((end) => pointOfNode("edges", end));
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

/**
 * A group in cell units, for the front of the picture.
 * @param {import("./player.js").Player} player
 */
export function penMarks(player) {
  const [strokes, letters] = [s("g"), s("g")];
  player.watch(
    (state) => PEN_LAYERS.map((layer) => positionOf(state)[layer]),
    (state) => strokes.replaceChildren(...PEN_LAYERS.flatMap((layer) => paths(state, layer))),
  );
  player.watch(
    (state) => [positionOf(state)],
    (state) => letters.replaceChildren(...texts(state)),
  );
  return s("g", { class: "pen-marks" }, strokes, letters);
}

/**
 * One path a colour, so that a half-transparent line is no darker at its joints.
 * @param {State} state
 * @param {(typeof PEN_LAYERS)[number]} layer
 */
function paths(state, layer) {
  const drawn = positionOf(state)[layer];
  return [...new Set(Object.values(drawn))].map((colour) => {
    const keys = Object.keys(drawn).filter((key) => drawn[key] === colour);
    const d = keys.map(PATHS[layer]).join("");
    return s("path", { class: `pen-${layer}`, "data-colour": colour, d });
  });
}

/**
 * Letters fill a cell that is otherwise empty, and else go to its foot.
 * @param {State} state
 */
function texts(state) {
  const { letters, digits, centre } = positionOf(state);
  return Object.entries(letters).map(([key, text]) => {
    const [x, y] = centreOf(key);
    const shared = key in state.puzzle.givens || key in digits || key in centre;
    const size = Math.min(shared ? 0.24 : text.length > 1 ? 0.34 : 0.58, 1.2 / text.length);
    // Browsers round or raise a font size below one unit, so the text is scaled down.
    const transform = `translate(${x} ${y + (shared ? 0.36 : 0)}) scale(${size / 100})`;
    return s("text", { transform }, text);
  });
}
