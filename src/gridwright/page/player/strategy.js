/** All that differs between filling cells and drawing paths. A puzzle's `play` names one. */

import { areaPath, outlinePath, ringsPath } from "#page/board/geometry.js";
import * as digits from "#page/game/digits.js";
import { countEmpty, digitGrid } from "#page/game/grid.js";
import * as paths from "#page/game/paths.js";
import { CELL_KEYS, cellStroke, ERASER, pressCellKey, pressPad } from "#page/player/cell-input.js";
import { eraseStep, PATH_KEYS, pathStroke, pressPathKey } from "#page/player/path-input.js";
import { eraseWithTool, PEN_KEYS, penParts, pressToolKey } from "#page/player/pen-input.js";
import { cellParts, nodeParts } from "#page/player/speech.js";

/** @import { Hint } from "#page/backend/backend.js" */
/** @import { Key } from "#page/board/geometry.js" */
/** @import { Stroke } from "#page/board/pointer.js" */
/** @import { Grid } from "#page/game/grid.js" */
/** @import { Link, Position } from "#page/game/moves.js" */
/** @import { Puzzle } from "#page/game/puzzle.js" */
/** @import { Player } from "#page/player/player.js" */
/** @import { State } from "#page/player/state.js" */

/**
 * @typedef {object} Strategy
 * @property {string} noun what the board is made of
 * @property {boolean} hasDigits and so the pad, marks, notes and a selection of several cells
 * @property {string} instructions shown under the pad
 * @property {Record<string, string>} keys what each key does, in words
 * @property {(puzzle: Puzzle, position: Position) => Grid} gridOf
 * @property {(puzzle: Puzzle, position: Position) => number} countLeft
 * @property {(puzzle: Puzzle, now: Link, hint: Hint, cleanMarks: boolean) => Position} followHint
 * @property {(state: State) => (key: Key) => unknown[]} phrases for a screen reader
 * @property {(keys: Key[]) => string} area SVG path data for a highlight
 * @property {(keys: Key[], inset: number) => string} outline
 * @property {(player: Player, pressed: Key, event: PointerEvent) => Stroke | null} beginStroke
 * @property {(player: Player, event: KeyboardEvent) => boolean} pressKey false if it means nothing
 * @property {(player: Player) => void} erase
 */

/** @type {Record<Puzzle["play"], Strategy>} */
export const STRATEGIES = {
  cells: {
    noun: "cell",
    hasDigits: true,
    instructions: "",
    keys: { ...CELL_KEYS, ...PEN_KEYS },
    gridOf: digitGrid,
    countLeft: countEmpty,
    followHint: digits.followHint,
    phrases(state) {
      const parts = [cellParts(state), penParts(state)];
      return (key) => parts.flatMap((partsOf) => partsOf(key));
    },
    area: areaPath,
    outline: outlinePath,
    beginStroke: cellStroke,
    pressKey: (player, event) => pressToolKey(player, event) || pressCellKey(player, event),
    erase: (player) => (player.state.tool ? eraseWithTool(player) : pressPad(player, ERASER)),
  },
  paths: {
    noun: "node",
    hasDigits: false,
    instructions: "Drag or tap from an end. Drag back to undo.",
    keys: PATH_KEYS,
    gridOf: (_, position) => paths.edgesOf(position),
    countLeft: paths.countUnfinished,
    followHint: (puzzle, now, hint) => paths.followHint(puzzle, now.position, hint),
    phrases: nodeParts,
    area: ringsPath,
    outline: ringsPath,
    beginStroke: pathStroke,
    pressKey: pressPathKey,
    erase: eraseStep,
  },
};
