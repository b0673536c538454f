/** Fog of war: which cells it still hides, and the puzzle as far as it can be seen. */

/** @import { FoggedClue, FogView, View } from "#page/backend/messages.js" */
/** @import { Key } from "#page/board/geometry.js" */
/** @import { Grid } from "#page/game/grid.js" */

/**
 * The cells that are still in fog. Where the answer has no digit, any entry is correct.
 * @param {Pick<View, "fog" | "givens">} view
 * @param {Grid} entries
 * @returns {Set<Key>}
 */
export function hiddenCells({ fog, givens }, entries) {
  const hidden = new Set(fog?.cells);
  /** @param {Key} key */
  const isRight = (key) =>
    (key in givens && !hidden.has(key)) ||
    (key in entries && (fog?.answer[key] ?? entries[key]) === entries[key]);
  for (let before = -1; before !== hidden.size; ) {
    before = hidden.size;
    for (const [cells, cleared] of fog?.effects ?? []) {
      if (cells.every(isRight)) for (const key of cleared) hidden.delete(key);
    }
  }
  return hidden;
}

/** @type {(clue: FoggedClue, hidden: Set<Key>) => boolean} */
export const isInSight = ({ sightings }, hidden) =>
  sightings.some((cells) => !cells.some((key) => hidden.has(key)));

/**
 * The view with no trace of what is hidden, but for its picture.
 * @param {View} view
 * @param {Set<Key>} hidden
 * @returns {View}
 */
export function viewInSight(view, hidden) {
  if (!view.fog) return view;
  /** @param {Key} key */
  const isClear = (key) => !hidden.has(key);
  const whole = view.fog.clues.filter((clue) => isInSight(clue, hidden));
  const parts = view.fog.clues
    .filter((clue) => clue.part && !isInSight(clue, hidden))
    .flatMap(({ part, corner, cells }) =>
      cells.map((key, n) => ({ text: corner && !n ? `${part}, ${corner}` : part, cells: [key] })),
    )
    .filter(({ cells }) => cells.every(isClear));
  return {
    ...view,
    givens: Object.fromEntries(Object.entries(view.givens).filter(([key]) => isClear(key))),
    groups: [...view.groups, ...whole.flatMap(({ groups }) => groups)],
    clues: [...view.clues, ...whole, ...parts],
    crowded: view.crowded.filter(isClear),
    caged: view.caged.filter(isClear),
    dashed: view.dashed.filter(isClear),
  };
}
