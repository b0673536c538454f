/** What a typed character does. */

import { middle } from "#page/editor/model/cells.js";
import {
  changed,
  digitAt,
  digitsOf,
  itemAt,
  removed,
  withDigit,
} from "#page/editor/model/draft.js";
import { erased } from "#page/editor/model/erasing.js";
import { withNode } from "#page/editor/model/nodes.js";

/** @import { Chosen, Item, Outcome, State } from "#page/editor/model/types.js" */
/** @typedef {Outcome & { typed?: string }} Typed */

/** Other keys that stand for a choice. */
const ALIASES = /** @type {Record<string, string>} */ ({ "*": "x", "×": "x", "÷": "/", ":": "/" });

/**
 * @param {State} state
 * @param {string} key one character, Backspace or Delete
 * @returns {Typed | null} null if the key means nothing here
 */
export function typed(state, key) {
  const { draft, strategy, tool, chosen, cursor } = state;
  const erasing = key === "Backspace" || key === "Delete";
  if (tool.layout === "givens" || tool.layout === "answer") {
    return digit(state, tool.layout, erasing ? "0" : key, erasing);
  }
  const item = itemAt(draft, chosen);
  const node = chosen?.list !== "decorations" && strategy.ruleForKey(key);
  if (node) return withNode(draft, { ...node, cell: cursor });
  if (!chosen || !item) return erasing ? erased(state, middle(cursor)) : null;
  const filled =
    key === "Delete" || tool.layout === "node" ? null : field(state, chosen, item, key);
  return filled ?? (erasing ? removed(draft, chosen) : null);
}

/**
 * Above 9, two digits in a row make one number. Typing the digit that is there clears it.
 * @type {(state: State, layer: "givens" | "answer", key: string, erasing: boolean) => Typed | null}
 */
function digit({ draft, selection, typed }, layer, key, erasing) {
  if (!/^\d$/.test(key)) return null;
  const digits = digitsOf(draft);
  const longer = Number(typed + key);
  const number = !erasing && digits.includes(longer) ? longer : Number(key);
  const isDigit = digits.includes(number);
  // A figure that is no digit of this board may still begin one.
  if (number && !isDigit) return { typed: key };
  const isThere = selection.every((cell) => digitAt(draft, layer, cell) === number);
  const clears = erasing || !isDigit || (isThere && Math.max(...digits) < 10);
  return {
    draft: withDigit(draft, layer, selection, clears ? null : number),
    typed: clears ? "" : `${number}`,
  };
}

/** @type {(state: State, chosen: Chosen, item: Item, key: string) => Typed | null} */
function field({ draft, tool, typed }, chosen, item, key) {
  /** @type {(name: string, value: unknown, text?: string) => Typed} */
  const set = (name, value, text = "") => ({
    ...changed(draft, chosen, { [name]: value }),
    typed: text,
  });
  const back = key === "Backspace";
  for (const { name, input, choices = [], optional } of tool.fields) {
    const choice = choices.find((one) => `${one}` === (ALIASES[key] ?? key.toLowerCase()));
    if (choice !== undefined) return set(name, choice);
    const old = `${item[name] ?? ""}`;
    if (input === "text" && (back ? old.length > 1 : true)) {
      const text = back ? old.slice(0, -1) : typed + key;
      return set(name, text, text);
    }
    const isPoint = key === "." && input === "number" && /^\d+$/.test(typed);
    if (chosen.list !== "rules" || !(back ? old : isPoint || /^\d$/.test(key))) continue;
    if (input === "number") {
      const text = back ? old.replace(/\.?.$/, "") : (typed + key).slice(0, 15);
      const isNumber = !Number.isNaN(Number.parseFloat(text));
      return set(name, isNumber ? Number.parseFloat(text) : optional ? null : undefined, text);
    }
    if (input === "numbers") {
      const before = back || typed ? (item[name] ?? []) : [];
      const list = back ? before.slice(0, -1) : [...before, Number(key)];
      return set(name, list.length ? list : undefined, list.join(""));
    }
  }
  return null;
}
