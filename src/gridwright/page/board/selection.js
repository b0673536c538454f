/** Which cells are selected, as values. */

/** @typedef {import("./geometry.js").Key} Key */

/**
 * What a press and the drag after it do. With `extend` they add to the selection, or take
 * from it if the press is on a selected cell.
 * @param {Key[]} selection
 * @param {Key} pressed
 * @param {boolean} extend
 * @returns {(touched: Key[]) => Key[]} the selection once the drag has touched these cells
 */
export function dragSelection(selection, pressed, extend) {
  if (!extend) return (touched) => [...new Set(touched)];
  if (selection.includes(pressed)) {
    return (touched) => selection.filter((key) => !touched.includes(key));
  }
  return (touched) => [...new Set([...selection, ...touched])];
}

/** @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
