/** Opens the draft that the address names, and puts the editor's parts on the page. */

import { h, setChildren } from "../common/dom.js";
import { messageOf, request } from "../common/http.js";
import { applyTheme } from "../common/theme.js";
import { keepAsking } from "./asking.js";
import { boardOf } from "./board/board.js";
import { listenForShortcuts } from "./board/keyboard.js";
import { Editor } from "./editor.js";
import { toolsOf } from "./model/layouts.js";
import { acceptDropsAndPastes, blankDraft, draftAtAddress } from "./opening.js";
import { barOf } from "./panels/bar.js";
import { detailsOf } from "./panels/details.js";
import { inspectorOf } from "./panels/inspector.js";
import { keypadOf } from "./panels/keypad.js";
import { sizeOf } from "./panels/size.js";
import { switchesOf } from "./panels/switches.js";
import { toolboxOf } from "./panels/toolbox.js";
import { verdictOf } from "./panels/verdict.js";
import { keepSaved } from "./saving.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

async function start() {
  const isFirst = new URLSearchParams(location.search).has("first");
  let message = isFirst ? "That held several puzzles. This is the first." : "";
  const { draft, id, revision } = await draftAtAddress().catch((error) => {
    message = `That did not open: ${messageOf(error)}`;
    return blankDraft(new URLSearchParams());
  });
  const query = new URLSearchParams({ kind: draft.kind, digits: `${draft.board.digits}` });
  const rules = await request("GET", `/api/editor/tools?${query}`);
  const editor = new Editor(draft, toolsOf(draft.kind, rules));
  keepSaved(editor, { id, revision });
  const ask = keepAsking(editor);

  const notice = h("p", { class: "notice warn", role: "alert" });
  editor.watch(["message"], (state) => notice.replaceChildren(state.message));
  editor.update({ message });
  const board = boardOf(editor);
  const toolbox = toolboxOf(editor, board);
  document.querySelector("nav")?.append(...barOf(editor));
  main.dataset.kind = draft.kind;
  setChildren(
    main,
    toolbox.element,
    h(
      "div",
      { class: "bench" },
      h("div", { class: "easel" }, board, notice),
      keypadOf(editor),
      inspectorOf(editor, board),
    ),
    h(
      "div",
      { class: "side" },
      verdictOf(editor, ask),
      sizeOf(editor),
      switchesOf(editor),
      detailsOf(editor),
    ),
  );
  listenForShortcuts(editor, board, toolbox.search);
  acceptDropsAndPastes((text) => editor.update({ message: `That did not open: ${text}` }));
  board.focus({ preventScroll: true });
}

applyTheme();
request("GET", "/api/settings").then(applyTheme, () => {});
start().catch((error) =>
  setChildren(main, h("p", { class: "notice bad", role: "alert" }, messageOf(error))),
);
