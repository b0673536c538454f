/** What the pen and letters do to a position. No rule judges them. */

import { edgeBetween, endsOf, keyOf, numbersOf } from "#page/board/geometry.js";
import { patched } from "#page/game/moves.js";

/** @import { Key, Point, Size } from "#page/board/geometry.js" */
/** @import { Position } from "#page/game/moves.js" */

/** @typedef {"lines" | "edges"} StrokeLayer lines join cells' middles, and edges their corners */

export const PEN_LAYERS = /** @type {const} */ (["lines", "edges", "crosses", "rings"]);

/** How near a drag must come to a middle or a corner. A diagonal slips between the others. */
const REACH = 0.42;
/** A tap further than this from a cell's middle, across or down, is on its side. */
const MIDDLE = 0.3;

/**
 * A corner has the key of the cell below and to the right of it.
 * @param {StrokeLayer} layer
 * @param {Key} node
 * @returns {Point}
 */
export function pointOfNode(layer, node) {
  const [row, column] = numbersOf(node);
  return layer === "lines" ? [column + 0.5, row + 0.5] : [column, row];
}

/** @type {(layer: StrokeLayer, point: Point) => { node: Key, distance: number }} */
function nearest(layer, [x, y]) {
  const whole = layer === "lines" ? Math.floor : Math.round;
  const node = keyOf(whole(y), whole(x));
  const [nodeX, nodeY] = pointOfNode(layer, node);
  return { node, distance: Math.hypot(x - nodeX, y - nodeY) };
}

/**
 * A drag draws lines if it begins nearer a cell's middle than a corner, and else edges.
 * @param {Size} size
 * @param {Point} start
 */
export function trace({ rows, columns }, start) {
  const isLine = nearest("lines", start).distance <= nearest("edges", start).distance;
  /** @type {StrokeLayer} */
  const layer = isLine ? "lines" : "edges";
  /** @param {Key} node */
  const isOnBoard = (node) => {
    const [x, y] = pointOfNode(layer, node);
    return x >= 0 && y >= 0 && x <= columns && y <= rows;
  };
  const nodes = [nearest(layer, start).node].filter(isOnBoard);
  return {
    layer,
    segments: () => nodes.slice(1).map((node, n) => edgeBetween(nodes[n], node)),
    /**
     * Going back takes a segment back.
     * @param {Point} point
     * @returns {boolean} whether the segments changed
     */
    reach(point) {
      const { node, distance } = nearest(layer, point);
      const last = nodes.at(-1);
      if (distance > REACH || node === last || !isOnBoard(node)) return false;
      if (node === nodes.at(-2)) nodes.pop();
      else if (!last || areNeighbours(last, node)) nodes.push(node);
      else return false;
      return true;
    },
  };
}

/** @type {(a: Key, b: Key) => boolean} */
const areNeighbours = (a, b) =>
  numbersOf(a).every((number, axis) => Math.abs(number - numbersOf(b)[axis]) <= 1);

/**
 * Draws the segments, or erases them if the first is there in this colour.
 * @param {Position} position
 * @param {StrokeLayer} layer
 * @param {Key[]} segments
 * @param {number} colour
 */
export function draw(position, layer, segments, colour) {
  const value = position[layer][segments[0]] === colour ? null : colour;
  return patched(position, { [layer]: Object.fromEntries(segments.map((key) => [key, value])) });
}

/**
 * The edge on one side of a cell.
 * @param {Key} cell
 * @param {number[]} step rows and columns
 */
export function sideOf(cell, [down, across]) {
  const [row, column] = numbersOf(cell);
  const [top, left] = [row + Math.max(down, 0), column + Math.max(across, 0)];
  return keyOf(top, left, top + Math.abs(across), left + Math.abs(down));
}

/**
 * The cell or the side of one that a tap means.
 * @param {Size} size
 * @param {Point} point
 */
export function placeAt({ rows, columns }, [x, y]) {
  /** @type {(at: number, count: number) => number} */
  const within = (at, count) => Math.min(Math.max(Math.floor(at), 0), count - 1);
  const [row, column] = [within(y, rows), within(x, columns)];
  const [down, across] = [y - row - 0.5, x - column - 0.5];
  const furthest = Math.max(Math.abs(down), Math.abs(across));
  if (furthest <= MIDDLE) return keyOf(row, column);
  if (furthest > 1 - MIDDLE) return null;
  const step = Math.abs(down) === furthest ? [Math.sign(down), 0] : [0, Math.sign(across)];
  return sideOf(keyOf(row, column), step);
}

/** @param {Key} place */
export const isCell = (place) => numbersOf(place).length === 2;

/**
 * A side takes a cross or loses it. A cell takes a cross, then a ring, then neither.
 * @param {Position} position
 * @param {Key} place
 * @param {number} colour
 */
export function cycleMark(position, place, colour) {
  const [crossed, ringed] = [position.crosses[place], position.rings[place]];
  return patched(position, {
    crosses: { [place]: crossed || ringed ? null : colour },
    rings: { [place]: crossed && isCell(place) ? colour : null },
  });
}

export const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };

/**
 * Erases all that touches the cells or, if there are none, all of one colour.
 * @param {Position} position
 * @param {Key[]} cells
 * @param {number} colour
 */
export function erasePen(position, cells, colour) {
  const sides = cells.flatMap((cell) => Object.values(SIDES).map((step) => sideOf(cell, step)));
  const places = new Set([...cells, ...sides]);
  const layers = PEN_LAYERS.map((layer) => {
    const gone = Object.keys(position[layer]).filter((key) => {
      if (!cells.length) return position[layer][key] === colour;
      return layer === "lines" ? endsOf(key).some((end) => places.has(end)) : places.has(key);
    });
    return [layer, Object.fromEntries(gone.map((key) => [key, null]))];
  });
  return patched(position, Object.fromEntries(layers));
}

/**
 * Adds the letter to all the cells, or takes it from them if they all have it. Null erases.
 * @param {Position} position
 * @param {Key[]} cells
 * @param {string | null} letter
 */
export function toggleLetter(position, cells, letter) {
  const adding = letter && cells.some((cell) => !position.letters[cell]?.includes(letter));
  const letters = cells.map((cell) => {
    const others = [...(position.letters[cell] ?? "")].filter((one) => letter && one !== letter);
    return [cell, [...others, adding ? letter : ""].sort().join("") || null];
  });
  return patched(position, { letters: Object.fromEntries(letters) });
}
