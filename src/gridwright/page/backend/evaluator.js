/** Judges a grid by the lowered model's domains and five constraints, with no Python. */

import { endsOf } from "#page/board/geometry.js";

/** @typedef {import("../board/geometry.js").Key} Key */
/** @typedef {(number | undefined)[]} Values */
/** @typedef {[state: number, mask: number, next: number][][]} Layers */

/**
 * `rule` indexes the model's `rules`. In a mask, value v is bit v.
 * @typedef {{ variables: number[], rule: number } & (
 *   | { type: "within", mask: number }
 *   | { type: "distinct" }
 *   | { type: "sum", weights: number[], total: number }
 *   | { type: "pair", allowed: number[] }
 *   | { type: "automaton", machine: number }
 *   | { type: "connected", ends: number[][], value: number }
 * )} Constraint
 */

/**
 * What publish/lowered.py writes.
 * @typedef {object} Model
 * @property {Key[]} places the first variables; any others are helpers
 * @property {number[]} helpers their domains
 * @property {Constraint[]} constraints
 * @property {Layers[]} machines
 * @property {string[]} rules what to say when each is broken
 * @property {Record<Key, number>} answer stands in for rules that are not enforced
 */

/**
 * Exact on a full grid, and never a false alarm on a part of one.
 * @param {Model} model
 * @param {Record<Key, number>} grid
 * @param {boolean} finished whether edges that the grid leaves out are unused
 * @returns {import("./backend.js").Verdict}
 */
export function judge(model, grid, finished) {
  const { places, constraints } = model;
  /** @type {Values} */
  const values = places.map((key) => grid[key] ?? (finished && isEdge(key) ? 0 : undefined));
  const full = !values.includes(undefined);

  const broken = constraints.filter((constraint) => !holds(model, constraint, values));
  if (full && !broken.length) {
    for (const tied of tiedByHelpers(model)) {
      if (!satisfiable(model, tied, [...values])) broken.push(...tied);
    }
  }
  // On an edge 0 means unused, and in a cell it is a digit.
  const isFilled = (/** @type {number} */ variable) =>
    values[variable] !== undefined && !(values[variable] === 0 && isEdge(places[variable]));
  const violations = [...new Set(broken.map(({ rule }) => rule))].map((rule) => {
    const blamed = broken
      .filter((c) => c.rule === rule)
      .flatMap((c) => culprits(c, values, isFilled));
    const cells = blamed
      .flatMap((variable) => places[variable] ?? [])
      .flatMap((key) => (isEdge(key) ? endsOf(key) : key));
    return { text: model.rules[rule], cells: [...new Set(cells)] };
  });

  const differing = Object.keys(model.answer).filter(
    (k) => k in grid && grid[k] !== model.answer[k],
  );
  if (!violations.length && differing.length) {
    violations.push({ text: "The grid differs from the setter's answer.", cells: differing });
  }
  return { ok: full && !violations.length, violations };
}

/** @param {Key} key */
const isEdge = (key) => key.split(",").length === 4;

/** @type {(mask: number, value: number) => boolean} */
const has = (mask, value) => ((mask >>> value) & 1) === 1;

/**
 * False only if the known values already break the constraint.
 * @param {Model} model
 * @param {Constraint} constraint
 * @param {Values} values
 */
function holds(model, constraint, values) {
  const own = constraint.variables.map((variable) => values[variable]);
  const known = own.filter((value) => value !== undefined);
  const open = known.length < own.length;
  switch (constraint.type) {
    case "within":
      return open || has(constraint.mask, known[0]);
    case "distinct":
      return new Set(known).size === known.length;
    case "sum":
      return (
        open || known.reduce((sum, v, n) => sum + v * constraint.weights[n], 0) === constraint.total
      );
    case "pair":
      return open || has(constraint.allowed[known[0]] ?? 0, known[1]);
    case "automaton":
      return accepts(model.machines[constraint.machine], own);
    case "connected":
      return open || isOnePiece(constraint.ends.filter((_, n) => own[n] === constraint.value));
  }
}

/**
 * @param {Layers} layers
 * @param {Values} word
 */
function accepts(layers, word) {
  let states = new Set([0]);
  word.forEach((value, n) => {
    const taken = layers[n].filter(
      ([state, mask]) => states.has(state) && (value === undefined || has(mask, value)),
    );
    states = new Set(taken.map((arc) => arc[2]));
  });
  return states.size > 0;
}

/** @param {number[][]} edges */
function isOnePiece(edges) {
  const reached = new Set(edges[0]);
  for (const node of reached) {
    for (const [a, b] of edges) if (a === node || b === node) reached.add(a).add(b);
  }
  return edges.every(([a]) => reached.has(a));
}

/**
 * @param {Constraint} constraint
 * @param {Values} values
 * @param {(variable: number) => boolean} isFilled
 */
function culprits({ type, variables }, values, isFilled) {
  if (type !== "distinct") return variables.filter(isFilled);
  return variables.filter(
    (a) => isFilled(a) && variables.some((b) => a !== b && values[a] === values[b]),
  );
}

/**
 * The constraints on helpers, in groups that share none.
 * @param {Model} model
 */
function tiedByHelpers({ places, constraints }) {
  const helpersOf = (/** @type {Constraint} */ c) => c.variables.filter((v) => v >= places.length);
  const left = new Set(constraints.filter((constraint) => helpersOf(constraint).length));
  return Array.from(left, (first) => {
    if (!left.delete(first)) return [];
    const group = [first];
    for (const member of group) {
      for (const other of left) {
        if (!helpersOf(member).some((helper) => other.variables.includes(helper))) continue;
        left.delete(other);
        group.push(other);
      }
    }
    return group;
  });
}

/**
 * Whether the helpers can take values that meet the constraints.
 * @param {Model} model
 * @param {Constraint[]} constraints
 * @param {Values} values
 * @returns {boolean}
 */
function satisfiable(model, constraints, values) {
  const helper = constraints.flatMap((c) => c.variables).find((v) => values[v] === undefined);
  if (helper === undefined) return true;
  const domain = model.helpers[helper - model.places.length];
  const touched = constraints.filter((constraint) => constraint.variables.includes(helper));
  for (let value = 0; value < 32; value++) {
    if (!has(domain, value)) continue;
    values[helper] = value;
    const fits = touched.every((constraint) => holds(model, constraint, values));
    if (fits && satisfiable(model, constraints, values)) return true;
  }
  values[helper] = undefined;
  return false;
}
