/** Where cells are, in cell units. A place is named by a key: "r,c", or "r,c,r,c" for an edge. */

/** @typedef {string} Key */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ rows: number, columns: number }} Size */
/** @typedef {{ left: number, top: number, width: number, height: number }} Frame */

/** @param {Key} key */
export const numbersOf = (key) => key.split(",").map(Number);

/** @param {number[]} numbers */
export const keyOf = (...numbers) => numbers.join(",");

/** @param {Key} key */
export function nameOf(key) {
  const [row, column] = numbersOf(key);
  return `r${row + 1}c${column + 1}`;
}

/**
 * Every position in reading order, blocked or not.
 * @param {Size} size
 */
export function keysOf({ rows, columns }) {
  return Array.from({ length: rows * columns }, (_, n) =>
    keyOf(Math.floor(n / columns), n % columns),
  );
}

/**
 * @param {Key} key
 * @returns {Point}
 */
export function centreOf(key) {
  const [row, column] = numbersOf(key);
  return [column + 0.5, row + 0.5];
}

/**
 * @param {Key} a
 * @param {Key} b
 */
export function edgeBetween(a, b) {
  const [first, second] = [numbersOf(a), numbersOf(b)];
  return (first[0] - second[0] || first[1] - second[1]) < 0 ? `${a},${b}` : `${b},${a}`;
}

/**
 * @param {Key} edge
 * @returns {[Key, Key]}
 */
export function endsOf(edge) {
  const numbers = numbersOf(edge);
  return [keyOf(...numbers.slice(0, 2)), keyOf(...numbers.slice(2))];
}

/**
 * @param {Element} element one that shows exactly `frame`
 * @param {Frame} frame
 * @param {{ clientX: number, clientY: number }} event
 * @returns {Point}
 */
export function pointOf(element, frame, event) {
  const box = element.getBoundingClientRect();
  return [
    frame.left + ((event.clientX - box.left) / box.width) * frame.width,
    frame.top + ((event.clientY - box.top) / box.height) * frame.height,
  ];
}

/**
 * Where on the screen some cells are. Null if there are none.
 * @param {Key[]} keys
 * @param {Frame} frame
 * @param {Frame} onScreen where that frame is shown
 */
export function boxAround(keys, frame, onScreen) {
  if (!keys.length) return null;
  const [rows, columns] = [0, 1].map((axis) => keys.map((key) => numbersOf(key)[axis]));
  const scale = onScreen.width / frame.width;
  return {
    left: onScreen.left + (Math.min(...columns) - frame.left) * scale,
    right: onScreen.left + (Math.max(...columns) + 1 - frame.left) * scale,
    top: onScreen.top + (Math.min(...rows) - frame.top) * scale,
    bottom: onScreen.top + (Math.max(...rows) + 1 - frame.top) * scale,
  };
}

/**
 * The cell at a point, on the board or off it, if the point is within `reach` of its middle.
 * A short reach lets a diagonal drag slip between the cells beside it.
 * @param {Point} point
 */
export function cellAt([x, y], reach = 1) {
  const [row, column] = [Math.floor(y), Math.floor(x)];
  return Math.hypot(x - column - 0.5, y - row - 0.5) <= reach ? keyOf(row, column) : null;
}

/**
 * The next open cell in a direction, wrapping round the board.
 * @param {Size} size
 * @param {(key: Key) => boolean} isOpen
 * @param {Key} from
 * @param {number[]} step rows and columns
 */
export function nextCell({ rows, columns }, isOpen, from, [down, across]) {
  let [row, column] = numbersOf(from);
  do {
    row = (row + down + rows) % rows;
    column = (column + across + columns) % columns;
  } while (!isOpen(keyOf(row, column)) && keyOf(row, column) !== from);
  return keyOf(row, column);
}

/**
 * SVG path data that fills the cells.
 * @param {Iterable<Key>} keys
 */
export function areaPath(keys) {
  return Array.from(keys, (key) => `M${numbersOf(key).reverse()}h1v1h-1z`).join("");
}

/**
 * SVG path data for a line just inside the border of the cells. Stroke it with square caps.
 * @param {Iterable<Key>} keys
 * @param {number} inset
 */
export function outlinePath(keys, inset) {
  const inside = new Set(keys);
  let path = "";
  for (const key of inside) {
    const [row, column] = numbersOf(key);
    const has = (/** @type {number} */ x, /** @type {number} */ y) =>
      inside.has(keyOf(row + y, column + x));
    for (const [x, y] of SIDES) {
      if (has(x, y)) continue;
      const ends = [-1, 1].map((way) => {
        const [alongX, alongY] = [way * y, way * x];
        const turn = !has(alongX, alongY) ? -inset : has(alongX + x, alongY + y) ? inset : 0;
        return [
          column + 0.5 + x * (0.5 - inset) + alongX * (0.5 + turn),
          row + 0.5 + y * (0.5 - inset) + alongY * (0.5 + turn),
        ];
      });
      path += `M${ends[0]}L${ends[1]}`;
    }
  }
  return path;
}

/**
 * SVG path data for a circle round each node.
 * @param {Key[]} nodes
 */
export function ringsPath(nodes) {
  const ring = (/** @type {number[]} */ [x, y]) =>
    `M${x - 0.43},${y}a.43.43 0 1 0 .86 0a.43.43 0 1 0-.86 0`;
  return nodes.map(centreOf).map(ring).join("");
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
