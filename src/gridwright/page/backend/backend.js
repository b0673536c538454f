/** The seam between the player and what stands behind it: our server, or the file itself. */

/** @typedef {import("../board/geometry.js").Key} Key */
/** @typedef {import("../game/grid.js").Grid} Grid */
/** @typedef {import("../game/moves.js").Move} Move */

/** @typedef {{ collection: string, number: number, last: number, size: number, solved: number }} Place */

/**
 * @typedef {object} Opened
 * @property {string} id
 * @property {any} puzzle whatever this back end needs to judge it
 * @property {import("../game/puzzle.js").View} view
 * @property {{ id: string, moves: Move[], seconds: number, solved: boolean }} game
 * @property {string} [family]
 * @property {string | null} [grade]
 * @property {number | null} [stars]
 * @property {Place | null} [place]
 * @property {{ id: string, title: string } | null} [resume]
 */

/** @typedef {{ ok: boolean, violations: { text: string, cells: Key[] }[] }} Verdict */

/**
 * @typedef {object} Hint
 * @property {"step" | "mistake" | "solved" | "none"} kind
 * @property {string} where
 * @property {Key[]} cells
 * @property {string | null} technique
 * @property {string} summary
 * @property {string} text
 * @property {[Key, number][]} placements
 * @property {[Key, number][]} eliminations
 * @property {Record<Key, number[] | null>} marks the centre marks that the step leaves
 * @property {Key[]} shown cells whose marks the picture draws itself
 * @property {string} svg
 */

/** @typedef {{ label: string, combinations: number[][], complete: boolean }} Cage */

/**
 * @typedef {object} Solver
 * @property {(opened: Opened, grid: Grid, marks: Record<Key, number[]>) => Promise<Hint>} hint
 * @property {(opened: Opened, grid: Grid) => Promise<import("../game/moves.js").Patch>} solution
 * @property {(opened: Opened, steps: Record<Key, number | null>[]) => Promise<{ sound: number }>} soFar
 *   how many of the steps lead to the last position that a solution extends
 * @property {(opened: Opened, grid: Grid, cells: Key[]) => Promise<Cage[]>} combinations
 */

/**
 * @typedef {object} Backend
 * @property {(game: string, moves: Move[], after: number, seconds?: number) =>
 *   Promise<{ moves: Move[], seconds: number }>} exchange
 *   appends the moves that are new, and gives the log from index `after` on
 * @property {(opened: Opened, grid: Grid, finished: boolean) => Promise<Verdict>} check
 *   `finished` says that the LYNE edges left out are unused
 * @property {(opened: Opened, seconds: number) => Promise<Place | null>} [recordSolve]
 * @property {(changes: object) => Promise<unknown>} [saveSettings]
 * @property {Solver} [solver]
 */

export {};
