/** The editor's data. A draft is the native format, except that a rule may still lack fields. */

/** @typedef {number[]} Cell row and column; -1 or one past the last is in the margin */
/** @typedef {number[]} Point x and y, in cells */
/** @typedef {Record<string, any>} Item a rule or a drawing */

/**
 * @typedef {object} Draft
 * @property {string} kind
 * @property {{ rows: number, columns: number, digits: number, blocked?: Cell[] }} board
 * @property {Item[]} rules
 * @property {Item[]} [decorations]
 * @property {number[][]} [givens]
 * @property {number[][]} [answer]
 * @property {string[]} [warnings]
 * @property {Record<string, { type: string }>} [warning_details] by warning
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [description]
 * @property {Record<string, string>} [labels]
 */

/** @typedef {import("../../backend/messages.js").EditorFamily} Family */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} input number, numbers, flag, choice, cell, cells, text, colour or json
 * @property {boolean} [optional]
 * @property {any} [default]
 * @property {any[]} [choices]
 */

/**
 * @typedef {object} Tool
 * @property {string} name its rule's name, a drawing's shape, or one of the editor's own
 * @property {string} label
 * @property {string} layout which gesture places it
 * @property {string} sentence
 * @property {Field[]} fields
 * @property {Item} values what a new item starts with
 * @property {string | null} [icon] SVG that the rule drew
 * @property {string} [glyph] path data on a square of 24, for a tool that is no rule
 */

/** @typedef {{ list: "rules" | "decorations", index: number }} Chosen */

/**
 * A press and the drag after it, made with a pointer or with keys.
 * @typedef {object} Stroke
 * @property {Cell[]} cells in the order touched
 * @property {Point[]} points
 * @property {boolean} adding whether Shift is held
 */

/** @typedef {{ draft: Draft, tools: Tool[], tool: Tool, chosen: Chosen | null }} Context */
/** @typedef {{ draft?: Draft, chosen?: Chosen | null }} Outcome */
/** @typedef {(context: Context, stroke: Stroke) => Outcome} Gesture */

/** @typedef {{ svg: string, unit: number, frame: import("../../board/geometry.js").Frame }} Drawing */
/** @typedef {{ text: string, cells: Cell[], rule: number | null, blocks: boolean }} Gap */
/** @typedef {Drawing & { draft: Draft, sentences: string[], labels: Record<number, string>, gaps: Gap[], solvable: boolean, inks: string[] }} Picture */
/** @typedef {{ label: string, cells: Cell[], rule: number | null, given: boolean }} Clue */
/** @typedef {Drawing & { first: number, steps: { technique: string, text: string }[] }} Stage */

/**
 * What the solver has said of the draft as it now stands. A place is a cell or a LYNE edge.
 * @typedef {object} Findings
 * @property {{ status: string, text: string, solutions: number[][][], differences: number[][] }} [verdict]
 * @property {{ complete: boolean, places: [number[], number[]][] }} [candidates]
 * @property {{ text: string, cell: Cell, digit: number | null, nodes: Item[] } | null} [suggestion]
 * @property {{ clues: Clue[], cells: Cell[], smallest: boolean } | null} [conflict]
 * @property {{ clues: Clue[], complete: boolean }} [needless]
 * @property {{ grade: string | null, rating: number | null, techniques: string[] }} [grade]
 * @property {{ stages: Stage[] }} [path]
 * @property {string} [failure]
 */

/** @typedef {Exclude<keyof Findings, "failure">} Question */

/**
 * @typedef {object} State
 * @property {Draft} draft
 * @property {Family} family
 * @property {import("./strategy.js").Strategy} strategy
 * @property {Draft[]} past
 * @property {Draft[]} future
 * @property {Tool[]} tools
 * @property {Tool} tool
 * @property {Chosen | null} chosen
 * @property {Cell} cursor
 * @property {Cell[]} selection
 * @property {Stroke | null} stroke the one being made
 * @property {Point | null} hover where the pointer is, for a tool that aims between cells
 * @property {string} typed digits typed since the last other action
 * @property {boolean} adding whether the keypad's Shift is on
 * @property {Picture | null} picture
 * @property {Findings} findings
 * @property {"candidates" | "differences" | "needless" | "nothing"} overlay
 * @property {Stage | null} stage the part of the solving path that is on the board
 * @property {Cell[]} pointedAt the cells of whatever is pointed at in a list
 * @property {"" | "saving" | "saved" | "waiting" | "unsafe"} saving
 * @property {string} message
 */

export {};
