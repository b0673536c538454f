/** The board: Python's picture, with the editor's own layers slipped into it. */

import { nameOf } from "../../board/geometry.js";
import { pictureOf } from "../../board/picture.js";
import { h, s, setChildren } from "../../common/dom.js";
import { footprint, has, isBlocked, onBoard, same } from "../model/cells.js";
import { digitAt } from "../model/draft.js";
import { LAYOUTS } from "../model/layouts.js";
import { findingShapes } from "./findings.js";
import { aim, guides, handShapes, rulers } from "./hand.js";
import { listenForKeys } from "./keyboard.js";
import { listenForPointer } from "./pointer.js";

/** @import { Editor } from "../editor.js" */
/** @import { State } from "../model/types.js" */

/** @param {Editor} editor */
export function boardOf(editor) {
  const speech = h("p", { class: "visually-hidden", "aria-live": "polite" });
  const sheet = h("div", { class: "sheet" });
  const board = h(
    "div",
    { class: "canvas", tabindex: 0, role: "application", "aria-label": "Board" },
    sheet,
    speech,
  );
  const [guide, tints, trails, marks, hand, aimed] = Array.from({ length: 6 }, () => s("g"));
  /** @type {SVGGElement | null} */
  let inCells = null;

  editor.watch(["picture", "stage", "tool"], ({ picture, stage, tool, draft }) => {
    const drawing = stage ?? picture;
    if (!drawing) return;
    const layers = pictureOf(drawing);
    const { left, top, width, height } = drawing.frame;
    const margin = LAYOUTS[tool.layout].margin ? 1.05 : 0.34;
    const [x, y] = [Math.min(left, -margin), Math.min(top, -margin)];
    const right = Math.max(left + width, draft.board.columns + margin);
    const bottom = Math.max(top + height, draft.board.rows + margin);
    const view = [x, y, right - x, bottom - y];
    layers.picture.setAttribute("viewBox", view.map((n) => n * drawing.unit).join(" "));
    board.style.setProperty("--across", `${view[2]}`);
    board.style.setProperty("--down", `${view[3]}`);
    if (!stage) {
      layers.back.append(guide, tints);
      layers.middle.append(trails);
      layers.front.append(marks, hand, aimed);
    }
    inCells = layers.front;
    sheet.replaceChildren(layers.picture);
  });
  editor.watch(["tool", "draft"], (state) =>
    setChildren(guide, ...guides(state), ...rulers(state)),
  );
  editor.watch(["hover", "tool"], (state) => setChildren(aimed, aim(state)));
  editor.watch(["findings", "overlay", "picture", "tool", "draft", "lit"], (state) => {
    const shapes = findingShapes(state);
    setChildren(tints, ...shapes.tints);
    setChildren(trails, ...shapes.trails);
    // The last marks stay, faded, until the new verdict comes, so that the board does not flicker.
    const isPending = !state.findings.verdict && !state.findings.failure && !shapes.marks.length;
    marks.classList.toggle("stale", isPending);
    if (!isPending) setChildren(marks, ...shapes.marks);
  });
  editor.watch(["stroke", "chosen", "cursor", "selection", "tool", "draft", "picture"], (state) => {
    setChildren(hand, ...handShapes(state));
    const words = spoken(state);
    if (speech.textContent !== words) speech.textContent = words;
  });

  listenForPointer(editor, board, ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      inCells?.getScreenCTM()?.inverse(),
    );
    return [x, y];
  });
  listenForKeys(editor, board);
  return board;
}

/**
 * The cursor's cell, for a screen reader.
 * @param {State} state
 */
function spoken({ draft, cursor, picture }) {
  const clues = (picture?.draft.rules ?? []).map(
    (rule, index) =>
      (has(footprint(rule), cursor) || same(rule.clue, cursor)) && picture?.labels[index],
  );
  const [given, answer] = [digitAt(draft, "givens", cursor), digitAt(draft, "answer", cursor)];
  return [
    `${onBoard(draft, cursor) ? "" : "outside, "}${nameOf(`${cursor}`)}`,
    isBlocked(draft, cursor) && (draft.kind === "lyne" ? "no node" : "dark"),
    given && `given ${given}`,
    answer && `answer ${answer}`,
    ...clues,
  ]
    .filter(Boolean)
    .join(", ");
}
