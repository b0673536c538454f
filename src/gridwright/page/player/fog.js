/** Lays the fog, and lifts it as digits come right. */

import { numbersOf } from "#page/board/geometry.js";
import { h, s } from "#page/common/dom.js";
import { hiddenCells } from "#page/game/fog.js";
import { puzzleOf } from "#page/game/puzzle.js";

/** @import { Key } from "#page/board/geometry.js" */
/** @import { Player } from "#page/player/player.js" */

const CLUE_LAYERS = "[data-layer]:not([data-layer=grid])";
/** The fog rolls back from the cursor at this pace. */
const MS_A_CELL = 70;
/** Squares overlap by this much, so that no seam shows a clue. */
const OVERLAP = 0.012;

/**
 * Keeps the state's puzzle to what can be seen. It must watch before anything that draws.
 * @param {Player} player
 * @returns what tells a screen reader that fog has lifted
 */
export function keepToWhatIsSeen(player) {
  const voice = h("p", { class: "visually-hidden", "aria-live": "polite", id: "fog-voice" });
  let game = "";
  player.watch(
    ({ puzzle, history }) => [puzzle, history.now.position.digits],
    ({ opened, puzzle, history }) => {
      const isFresh = game !== opened.game.id;
      game = opened.game.id;
      const hidden = hiddenCells(opened.view, history.now.position.digits);
      const lifted = [...puzzle.hidden].filter((key) => !hidden.has(key)).length;
      if (!lifted && hidden.size === puzzle.hidden.size) return;
      const news = lifted
        ? `Fog lifts from ${lifted} cell${lifted > 1 ? "s" : ""}.`
        : "Fog returns.";
      voice.textContent = isFresh ? "" : `${news} ${hidden.size} in fog.`;
      player.update({ puzzle: puzzleOf(opened.view, hidden) });
    },
  );
  return voice;
}

/**
 * The fog lies under the highlights, which stay in sight, and a mask takes the clues out of it.
 * @param {Player} player
 * @returns {(picture: SVGSVGElement) => void} lays it on a new picture
 */
export function fogLayer(player) {
  /** @type {Map<Key, SVGElement[]>} */
  let squares = new Map();

  /** @param {boolean} gently */
  function show(gently) {
    const { puzzle, cursor } = player.state;
    const [row, column] = numbersOf(cursor);
    for (const [key, elements] of squares) {
      const isLifted = !puzzle.hidden.has(key);
      const [r, c] = numbersOf(key);
      const delay = Math.round(Math.hypot(r - row, c - column) * MS_A_CELL);
      for (const element of elements) {
        if (element.classList.contains("lifted") === isLifted) continue;
        element.style.setProperty("--delay", `${delay}ms`);
        element.classList.toggle("gently", gently && isLifted);
        element.classList.toggle("lifted", isLifted);
      }
    }
  }

  player.watch(
    ({ puzzle }) => [puzzle],
    () => show(true),
  );

  return (picture) => {
    const { fog, unit, frame } = player.state.puzzle;
    squares = new Map(fog?.cells.map((key) => [key, [square(key, OVERLAP), square(key, 0.03)]]));
    if (!fog) return;
    const transform = `scale(${unit})`;
    const [x, y, width, height] = [frame.left, frame.top, frame.width, frame.height].map(
      (length) => length * unit,
    );
    const area = { x, y, width, height };
    /** @param {number} n */
    const layer = (n) => [...squares.values()].map((elements) => elements[n]);
    const mask = s(
      "mask",
      { id: "fog-mask", maskUnits: "userSpaceOnUse", ...area },
      s("rect", { ...area, fill: "white" }),
      s("g", { class: "fog-mask", transform, fill: "black" }, ...layer(0)),
    );
    const softness = s(
      "filter",
      { id: "fog-softness", filterUnits: "userSpaceOnUse", ...area },
      s("feGaussianBlur", { stdDeviation: 0.075 * unit }),
    );
    const cloud = s("g", { class: "fog", transform }, ...layer(1));
    for (const clues of picture.querySelectorAll(CLUE_LAYERS)) {
      clues.setAttribute("mask", "url(#fog-mask)");
    }
    picture
      .querySelector("[data-layer]")
      ?.before(s("defs", {}, mask, softness), s("g", { filter: "url(#fog-softness)" }, cloud));
    show(false);
  };
}

/**
 * @param {Key} key
 * @param {number} spread beyond the cell
 */
function square(key, spread) {
  const [row, column] = numbersOf(key);
  const side = 1 + 2 * spread;
  return s("rect", { x: column - spread, y: row - spread, width: side, height: side });
}
