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
      return canReach(model, constraint, own);
    case "pair":
      return open || has(constraint.allowed[known[0]] ?? 0, known[1]);
    case "automaton":
      return accepts(model.machines[constraint.machine], own);
    case "connected":
      return open || isOnePiece(constraint.ends.filter((_, n) => own[n] === constraint.value));
  }
}

/**
 * Whether the total lies within what the helpers could still add. An empty cell leaves it open.
 * @param {Model} model
 * @param {{ variables: number[], weights: number[], total: number }} sum
 * @param {Values} own
 */
function canReach({ places, helpers }, { variables, weights, total }, own) {
  let [least, most] = [0, 0];
  for (const [n, value] of own.entries()) {
    if (value === undefined && variables[n] < places.length) return true;
    const highest = value ?? 31 - Math.clz32(helpers[variables[n] - places.length]);
    const ends = [(value ?? 0) * weights[n], highest * weights[n]];
    least += Math.min(...ends);
    most += Math.max(...ends);
  }
  return least <= total && total <= most;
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
  /** @type {Map<number, Constraint[]>} */
  const touching = new Map();
  for (const constraint of constraints) {
    for (const helper of constraint.variables.filter((v) => values[v] === undefined)) {
      touching.set(helper, [...(touching.get(helper) ?? []), constraint]);
    }
  }
  /** @type {(helper: number, options: number[]) => number[]} */
  const fitting = (helper, options) => {
    const left = options.filter((value) => {
      values[helper] = value;
      return touching.get(helper)?.every((constraint) => holds(model, constraint, values));
    });
    values[helper] = undefined;
    return left;
  };
  /**
   * The helper with the fewest values left goes first. In order, doublers would take minutes.
   * @type {(open: [number, number[]][]) => boolean}
   */
  const search = (open) => {
    if (!open.length) return true;
    const [[helper, options], ...rest] = open.toSorted((a, b) => a[1].length - b[1].length);
    const near = new Set(touching.get(helper)?.flatMap((constraint) => constraint.variables));
    const found = options.some((value) => {
      values[helper] = value;
      return search(rest.map(([v, left]) => [v, near.has(v) ? fitting(v, left) : left]));
    });
    values[helper] = undefined;
    return found;
  };
  const domainOf = (/** @type {number} */ helper) =>
    [...Array(32).keys()].filter((v) => has(model.helpers[helper - model.places.length], v));
  return search([...touching.keys()].map((helper) => [helper, fitting(helper, domainOf(helper))]));
}
