/** All that differs between setting cells and setting paths. A family's `play` names one. */

import { fitBoardToGrids } from "#page/editor/model/grids.js";
import { fitBoardToNodes, nodeFor } from "#page/editor/model/nodes.js";

/** @import { Draft, Family, Item, Tool } from "#page/editor/model/types.js" */

/**
 * @typedef {object} Strategy
 * @property {boolean} hasDigits and so givens, an answer, candidates in cells and the keypad
 * @property {string} cellLayout the layout of a tool whose rule lies in one cell
 * @property {(key: string) => Item | null} ruleForKey what a key places at the cursor
 * @property {(draft: Draft, tools: Tool[], before: Draft) => Draft} fitBoard to the rules, after each edit
 */

/** @type {Record<Family["play"], Strategy>} */
export const STRATEGIES = {
  cells: { hasDigits: true, cellLayout: "cell", ruleForKey: () => null, fitBoard: fitBoardToGrids },
  paths: { hasDigits: false, cellLayout: "node", ruleForKey: nodeFor, fitBoard: fitBoardToNodes },
};
