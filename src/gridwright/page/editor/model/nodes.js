/** The nodes of a puzzle that is solved by drawing paths. */

import { allCells, onBoard, ordered, same, without } from "#page/editor/model/cells.js";
import { added, matches, ruleOf, withoutRules } from "#page/editor/model/draft.js";

/** @import { Cell, Draft, Gesture, Item, Outcome } from "#page/editor/model/types.js" */

/**
 * A place with no node is blocked, and there are as many values as shapes.
 * @type {(draft: Draft) => Draft}
 */
export function fitBoardToNodes(draft) {
  const nodes = draft.rules.filter(({ cell }) => cell);
  const taken = nodes.map(({ cell }) => cell);
  const digits = Math.max(1, ...nodes.map(({ colour }) => colour ?? 1));
  return { ...draft, board: { ...draft.board, digits, blocked: without(allCells(draft), taken) } };
}

/**
 * The node that a key stands for in LYNE's notation.
 * @type {(key: string) => Item | null}
 */
export function nodeFor(key) {
  if (/^[1-9]$/.test(key)) return { name: "neutral-node", capacity: Number(key) };
  if (!/^[a-z]$/i.test(key)) return null;
  return { name: "node", colour: Number.parseInt(key, 36) - 9, end: key === key.toUpperCase() };
}

/**
 * Puts these in place of whatever the cell holds. With none, it is left empty.
 * @type {(draft: Draft, cell: Cell, nodes: Item[]) => Draft}
 */
export const withNodesAt = (draft, cell, nodes) => ({
  ...draft,
  rules: [...draft.rules.filter((rule) => !same(rule.cell, cell)), ...nodes],
});

/** @type {(draft: Draft, node: Item) => Required<Outcome>} */
export const withNode = (draft, node) => added(withNodesAt(draft, node.cell, []), node);

/**
 * Places the tool's node in each cell, or takes it from them if the first has it.
 * @type {Gesture}
 */
export function placeNodes({ draft, tool }, stroke) {
  const cells = ordered(stroke.cells.filter((cell) => onBoard(draft, cell)));
  /** @type {(rule: Item, cell: number[]) => boolean} */
  const isAt = (rule, cell) => matches(rule, { ...ruleOf(tool), cell });
  if (draft.rules.some((rule) => isAt(rule, stroke.cells[0]))) {
    const rest = withoutRules(draft, (rule) => cells.some((cell) => isAt(rule, cell)));
    return { draft: rest, chosen: null };
  }
  /** @type {Required<Outcome>} */
  let outcome = { draft, chosen: null };
  for (const cell of cells) outcome = withNode(outcome.draft, { ...ruleOf(tool), cell });
  return outcome;
}
