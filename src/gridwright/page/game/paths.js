/** What drawing LYNE paths does to a position. As in the game, an illegal step is not taken. */

import { edgeBetween, endsOf, keyOf, numbersOf } from "#page/board/geometry.js";
import { patched } from "#page/game/moves.js";

/** @typedef {import("../board/geometry.js").Key} Key */
/** @typedef {import("./moves.js").Position} Position */
/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/**
 * The colour of each edge that is taken.
 * @param {Position} position
 */
export function edgesOf(position) {
  const edges = { ...position.digits };
  for (const [colour, path] of Object.entries(position.paths)) {
    for (let n = 1; n < path.length; n++) edges[edgeBetween(path[n - 1], path[n])] = Number(colour);
  }
  return edges;
}

/**
 * How many more passes each node needs.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {(passes: number) => number} round whether a path that has entered counts as a pass
 */
export function passesLeft(puzzle, position, round = Math.floor) {
  const left = Object.fromEntries(
    Object.entries(puzzle.nodes).map(([key, node]) => [key, node.end ? 0.5 : node.passes]),
  );
  for (const key of Object.keys(edgesOf(position)).flatMap(endsOf)) left[key] -= 0.5;
  for (const key in left) left[key] = puzzle.nodes[key].end ? left[key] * 2 : round(left[key]);
  return left;
}

/** @type {(puzzle: Puzzle, position: Position) => number} */
export const countUnfinished = (puzzle, position) =>
  Object.values(passesLeft(puzzle, position, Math.ceil)).filter((left) => left > 0).length;

/**
 * Puts the pen down on a node: at the tip of a path, part way along one, or on an end.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {Key} key
 * @param {number | null} preferred the colour to take where several pass
 */
export function pickUp(puzzle, position, key, preferred) {
  const through = Object.entries(position.paths)
    .filter(([, path]) => path.includes(key))
    .map(([colour, path]) => ({ colour: Number(colour), path }));
  const found =
    through.find(({ path }) => path.at(-1) === key) ??
    through.find(({ colour }) => colour === preferred) ??
    through[0];
  const { colour, end } = puzzle.nodes[key];
  if (!found) return end ? { colour, position: withPath(position, colour, [key]) } : null;
  const kept = found.path.slice(0, found.path.lastIndexOf(key) + 1);
  return { colour: found.colour, position: withPath(position, found.colour, kept) };
}

/**
 * Moves a path's tip to a neighbouring node, or back along the path. Null if it cannot go there.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {number} colour
 * @param {Key} key
 */
export function stepTo(puzzle, position, colour, key) {
  const path = position.paths[colour] ?? [];
  const tip = path.at(-1);
  const node = puzzle.nodes[key];
  if (!tip || !node) return null;
  if (key === path.at(-2)) return withPath(position, colour, path.slice(0, -1));

  const [[row, column], [toRow, toColumn]] = [numbersOf(tip), numbersOf(key)];
  if (Math.max(Math.abs(row - toRow), Math.abs(column - toColumn)) !== 1) return null;
  const drawn = edgesOf({ ...position, digits: {} });
  const edge = edgeBetween(tip, key);
  const crossing = edgeBetween(keyOf(row, toColumn), keyOf(toRow, column));
  const visits = Object.values(position.paths).flat();
  const allowed =
    !(path.length > 1 && puzzle.nodes[tip].end) &&
    (!node.colour || node.colour === colour) &&
    visits.filter((visit) => visit === key).length < node.passes &&
    !drawn[edge] &&
    !drawn[crossing];
  if (!allowed) return null;
  return patched(withPath(position, colour, [...path, key]), { digits: { [edge]: null } });
}

/**
 * Takes away the last path through a node from there on, and the hinted edges at it.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {Key} key
 */
export function eraseAt(puzzle, position, key) {
  const hinted = Object.keys(position.digits).filter((edge) => endsOf(edge).includes(key));
  const bare = patched(position, { digits: Object.fromEntries(hinted.map((e) => [e, null])) });
  const held = pickUp(puzzle, bare, key, null);
  if (!held) return bare;
  return withPath(held.position, held.colour, held.position.paths[held.colour].slice(0, -1));
}

/**
 * Carries out a hint. A wrong edge cuts its path short. A new one lengthens a path if it can,
 * and otherwise stays on the board by itself.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {import("../backend/backend.js").Hint} hint
 */
export function followHint(puzzle, position, { placements, eliminations }) {
  let next = position;
  for (const [edge, colour] of eliminations) {
    if (next.digits[edge] === colour) next = patched(next, { digits: { [edge]: null } });
    const path = next.paths[colour] ?? [];
    const cut = path.findIndex((key, n) => n > 0 && edgeBetween(path[n - 1], key) === edge);
    if (cut > 0) next = withPath(next, colour, path.slice(0, cut));
  }
  for (const [edge, colour] of placements) {
    if (colour) next = patched(next, { digits: { [edgeBetween(...endsOf(edge))]: colour } });
  }
  for (let longer = joinHintedEdge(puzzle, next); longer; longer = joinHintedEdge(puzzle, next))
    next = longer;
  return next;
}

/**
 * Lengthens a path by one hinted edge at its tip. Null if no such edge is there.
 * @param {Puzzle} puzzle
 * @param {Position} position
 */
function joinHintedEdge(puzzle, position) {
  for (const [edge, colour] of Object.entries(position.digits)) {
    const ends = endsOf(edge);
    const drawn = position.paths[colour] ?? [];
    const path = drawn.length > 1 ? drawn : ends.filter((key) => puzzle.nodes[key].end).slice(0, 1);
    const side = ends.indexOf(path.at(-1) ?? "");
    if (side < 0 || ends[1 - side] === path.at(-2)) continue;
    const longer = stepTo(puzzle, withPath(position, colour, path), colour, ends[1 - side]);
    if (longer) return longer;
  }
  return null;
}

/**
 * @param {Position} position
 * @param {number} colour
 * @param {Key[]} path
 */
function withPath(position, colour, path) {
  return patched(position, { paths: { [colour]: path.length ? path : null } });
}
