/** Keys do all that a pointer does: Space is a click, and Shift with an arrow is a drag. */

import { ARROWS } from "#page/board/selection.js";
import { isBlocked, middle, moved } from "#page/editor/model/cells.js";
import { isGrid } from "#page/editor/model/grids.js";
import { firstTool, isRefused, LAYOUTS } from "#page/editor/model/layouts.js";
import { nextOpenRun } from "#page/editor/model/runs.js";
import { showKeys } from "#page/editor/panels/keys.js";

/** @import { Editor } from "#page/editor/editor.js" */

/** @type {Record<string, number[]>} */
const STEPS = { ...ARROWS, Home: [-1, -1], PageUp: [-1, 1], End: [1, -1], PageDown: [1, 1] };

/**
 * @param {Editor} editor
 * @param {HTMLElement} board
 */
export function listenForKeys(editor, board) {
  let isDragging = false;

  function release() {
    if (isDragging && editor.state.stroke) editor.finish(editor.state.stroke);
    isDragging = false;
  }

  /** @type {(step: number[], drags: boolean, adding: boolean) => void} */
  function move(step, drags, adding) {
    const { draft, tool, cursor, stroke } = editor.state;
    const margin = LAYOUTS[tool.layout].margin ? 1 : 0;
    const sides = [draft.board.rows, draft.board.columns];
    const skipsGaps = !margin && draft.rules.some(isGrid);
    let to = moved(stroke?.cells.at(-1) ?? cursor, step);
    while (skipsGaps && isBlocked(draft, to)) to = moved(to, step);
    if (to.some((at, n) => at < -margin || at >= sides[n] + margin)) return;
    if (!drags) {
      const chosen = ["twin", "grids"].includes(tool.layout) || adding ? editor.state.chosen : null;
      return editor.update({ cursor: to, selection: [to], typed: "", chosen, stage: null });
    }
    isDragging = true;
    const cells = [...(stroke?.cells ?? [cursor]), to];
    editor.update({ stroke: { cells, points: cells.map(middle), adding } });
  }

  /** @type {(event: KeyboardEvent) => boolean} */
  function handle({ key, shiftKey, ctrlKey, metaKey, altKey, timeStamp }) {
    const { cursor, tool, chosen, typed } = editor.state;
    const adding = ctrlKey || metaKey || editor.state.adding;
    const isWriting = chosen && typed && tool.name === "text";
    if (key in STEPS && !altKey) move(STEPS[key], shiftKey, adding);
    else if (key === "Enter") finishItem(editor);
    else if (key === " " && !isWriting) {
      editor.finish({ cells: [cursor], points: [middle(cursor)], adding: adding || shiftKey });
    } else if (ctrlKey !== altKey || metaKey) return false;
    else return /^(.|Backspace|Delete)$/.test(key) && editor.type(key, timeStamp);
    return true;
  }

  board.addEventListener("keydown", (event) => handle(event) && event.preventDefault());
  // The cursor shows only while the keyboard is in use.
  document.addEventListener("keydown", ({ key }) => {
    if (key in STEPS || key === "Tab") board.classList.add("by-keyboard");
  });
  board.addEventListener("pointerdown", () => board.classList.remove("by-keyboard"));
  board.addEventListener("keyup", ({ key }) => key === "Shift" && release());
  board.addEventListener("blur", release);
}

/**
 * Deselects the chosen item, and in Kakuro goes on to the next run.
 * @param {Editor} editor
 */
export function finishItem(editor) {
  const { draft, tool } = editor.state;
  editor.edit(tool.layout === "run" ? nextOpenRun(draft, tool) : { chosen: null });
  if (editor.state.chosen) editor.choose(editor.state.chosen);
}

/**
 * @param {Editor} editor
 * @param {HTMLElement} board
 * @param {HTMLInputElement} search
 */
export function listenForShortcuts(editor, board, search) {
  /** @param {number} step */
  function cycleTool(step) {
    const tools = editor.state.tools.filter(
      (tool) => tool.layout !== "global" && !isRefused(editor.state, tool),
    );
    const at = tools.findIndex(({ label }) => label === editor.state.tool.label);
    editor.selectTool(tools[(at + step + tools.length) % tools.length]);
  }

  function back() {
    const { chosen, stroke, stage, family, tools } = editor.state;
    if (chosen || stroke || stage) editor.update({ chosen: null, stroke: null, stage: null });
    else if (document.activeElement === board) editor.selectTool(firstTool(family, tools));
    board.focus();
  }

  /** @type {Record<string, () => unknown>} */
  const commands = {
    "ctrl+z": () => editor.undo(),
    "ctrl+shift+z": () => editor.redo(),
    "ctrl+y": () => editor.redo(),
    "ctrl+k": () => search.focus(),
    escape: back,
    "[": () => cycleTool(-1),
    "]": () => cycleTool(1),
    "?": showKeys,
  };
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog")) return;
    const held = (event.ctrlKey && !event.altKey) || event.metaKey;
    const name =
      `${held ? `ctrl+${event.shiftKey ? "shift+" : ""}` : ""}${event.key}`.toLowerCase();
    const typing = /** @type {Element} */ (event.target).matches(
      "textarea, input:not([type=checkbox])",
    );
    if (!Object.hasOwn(commands, name) || (typing && !["ctrl+k", "escape"].includes(name))) return;
    event.preventDefault();
    commands[name]();
  });
}
