/** What entering and erasing digits and marks do to a position. */

import { digitGrid, unseenDigits } from "#page/game/grid.js";
import { patched } from "#page/game/moves.js";

/** @typedef {import("../board/geometry.js").Key} Key */
/** @typedef {import("./moves.js").Link} Link */
/** @typedef {import("./moves.js").Position} Position */
/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {"centre" | "corner" | "colours"} MarkLayer */
/** @typedef {"digits" | MarkLayer} Mode */

const PENCIL = /** @type {const} */ (["centre", "corner"]);

/**
 * Writes a digit, or erases with null. Marks that the old digit cleaned away come back.
 * @param {Puzzle} puzzle
 * @param {Link} now
 * @param {Key[]} keys
 * @param {number | null} digit
 * @param {boolean} clean whether the digit leaves the marks of the cells that see it
 */
export function write(puzzle, now, keys, digit, clean) {
  const open = keys.filter((key) => !(key in puzzle.givens));
  const digits = Object.fromEntries(open.map((key) => [key, digit]));
  let position = patched(now.position, { digits });
  for (const key of open) position = restoreMarks(puzzle, now, position, key);
  if (digit === null || !clean) return position;
  const peers = [...new Set(open.flatMap(puzzle.peersOf))];
  for (const layer of PENCIL) position = mark(position, layer, peers, digit, false);
  return position;
}

/**
 * Adds the mark to all the cells, or takes it from them if they all have it.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {MarkLayer} layer
 * @param {Key[]} keys
 * @param {number} value
 */
export function toggle(puzzle, position, layer, keys, value) {
  const open = keys.filter(
    (key) => layer === "colours" || !(key in puzzle.givens || key in position.digits),
  );
  const lacking = open.some((key) => !position[layer][key]?.includes(value));
  return mark(position, layer, open, value, lacking);
}

/**
 * Erases the mode's own marks if there are any, else digits, else all pencil marks.
 * @param {Puzzle} puzzle
 * @param {Link} now
 * @param {Mode} mode
 * @param {Key[]} keys
 */
export function erase(puzzle, now, mode, keys) {
  const { position } = now;
  const cleared = Object.fromEntries(keys.map((key) => [key, null]));
  if (mode === "colours") return patched(position, { colours: cleared });
  if (mode !== "digits" && keys.some((key) => position[mode][key] && !(key in position.digits))) {
    return patched(position, { [mode]: cleared });
  }
  if (keys.some((key) => key in position.digits)) return write(puzzle, now, keys, null, false);
  return patched(position, { centre: cleared, corner: cleared });
}

/**
 * Gives each empty cell the digits that it does not see. A cell with marks only loses some.
 * @param {Puzzle} puzzle
 * @param {Position} position
 */
export function fillMarks(puzzle, position) {
  const grid = digitGrid(puzzle, position);
  const marks = puzzle.cells
    .filter((key) => !(key in grid))
    .map((key) => {
      const marked = position.centre[key] ?? puzzle.values;
      const left = unseenDigits(puzzle, grid, key).filter((digit) => marked.includes(digit));
      return [key, left.length ? left : null];
    });
  return patched(position, { centre: Object.fromEntries(marks) });
}

/**
 * Carries out a hint: takes its step, or erases the mistake that it found.
 * @param {Puzzle} puzzle
 * @param {Link} now
 * @param {import("../backend/backend.js").Hint} hint
 * @param {boolean} clean
 */
export function followHint(puzzle, now, { placements, eliminations, marks }, clean) {
  const wrong = eliminations.filter(([key, digit]) => now.position.digits[key] === digit);
  const keys = wrong.map(([key]) => key);
  let position = patched(write(puzzle, now, keys, null, false), { centre: marks });
  for (const [key, digit] of eliminations) position = mark(position, "corner", [key], digit, false);
  for (const [key, digit] of placements) {
    position = write(puzzle, { ...now, position }, [key], digit, clean);
  }
  return position;
}

/**
 * @param {Position} position
 * @param {MarkLayer} layer
 * @param {Key[]} keys
 * @param {number} value
 * @param {boolean} present
 */
function mark(position, layer, keys, value, present) {
  const changes = keys.flatMap((key) => {
    const marks = position[layer][key] ?? [];
    if (marks.includes(value) === present) return [];
    const next = present ? [...marks, value] : marks.filter((other) => other !== value);
    return [[key, next.length ? next.sort((a, b) => a - b) : null]];
  });
  return changes.length ? patched(position, { [layer]: Object.fromEntries(changes) }) : position;
}

/**
 * Gives back the marks of the digit that has left a cell, to the peers that see no other copy.
 * @param {Puzzle} puzzle
 * @param {Link} now
 * @param {Position} position
 * @param {Key} key
 */
function restoreMarks(puzzle, now, position, key) {
  const digit = now.position.digits[key];
  if (digit === undefined || position.digits[key] === digit) return position;
  const grid = digitGrid(puzzle, position);
  const freed = puzzle
    .peersOf(key)
    .filter((peer) => unseenDigits(puzzle, grid, peer).includes(digit));
  return PENCIL.reduce((restored, layer) => {
    const cleaned = freed.filter((peer) => wasCleaned(puzzle, now, layer, peer, digit));
    return mark(restored, layer, cleaned, digit, true);
  }, position);
}

/**
 * Whether a mark last went because a peer took its digit, and the cell has not been wiped since.
 * @param {Puzzle} puzzle
 * @param {Link} now
 * @param {MarkLayer} layer
 * @param {Key} key
 * @param {number} digit
 */
function wasCleaned(puzzle, now, layer, key, digit) {
  for (let link = now; link.previous && link.edit?.cause !== "restart"; link = link.previous) {
    const [before, after] = [link.previous.position, link.position];
    /** @param {number} value */
    const placed = (value) =>
      puzzle
        .peersOf(key)
        .some((peer) => after.digits[peer] === value && before.digits[peer] !== value);
    const marks = before[layer][key];
    if (marks?.includes(digit)) return placed(digit);
    if (marks && !after[layer][key] && !marks.every(placed)) return false;
  }
  return false;
}

/**
 * The next value up or down, with null between the highest and the lowest.
 * @param {number | null} value
 * @param {1 | -1} way
 * @param {number[]} values
 */
export function stepFrom(value, way, values) {
  const ring = [null, ...values];
  return ring[(ring.indexOf(value) + way + ring.length) % ring.length];
}

/**
 * Counts a cell's highest mark up or down, past its other marks. Beyond either end it goes.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {MarkLayer} layer
 * @param {Key} key
 * @param {1 | -1} way
 * @param {number[]} values
 */
export function stepMark(puzzle, position, layer, key, way, values) {
  const marks = position[layer][key] ?? [];
  const last = marks.at(-1) ?? null;
  let next = last;
  do next = stepFrom(next, way, values);
  while (next !== null && marks.includes(next));
  const changed = [last, next].filter((value) => value !== null);
  return changed.reduce((stepped, value) => toggle(puzzle, stepped, layer, [key], value), position);
}
