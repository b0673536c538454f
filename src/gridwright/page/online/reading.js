/** A picture beside what was read from it, for correction. */

import { keyOf, nameOf, nextCell } from "#page/board/geometry.js";
import { ARROWS } from "#page/board/selection.js";
import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { messageOf } from "#page/common/errors.js";

/** @import { Reading } from "#page/backend/messages.js" */

/** @type {Record<string, { empty: string, allowed: RegExp, keys: string, separator: string, help: string }>} */
const NOTATIONS = {
  cells: {
    keys: "numeric",
    empty: ".",
    allowed: /[1-9]/,
    separator: "\n",
    help: "Type over any digit that is wrong.",
  },
  paths: {
    keys: "text",
    empty: "0",
    allowed: /[1-9a-z]/i,
    separator: "/",
    help: "A is a triangle, B a diamond and C a square. Capitals are ends, and digits are passes.",
  },
};

/**
 * @param {Reading} reading
 * @param {(text: string) => Promise<void>} open
 */
export function showReading({ kind, play, rows, doubtful, warnings, image }, open) {
  const { empty, allowed, keys, separator, help } = NOTATIONS[play];
  const size = { rows: rows.length, columns: rows[0].length };

  /** @type {(key: string, mark: string) => HTMLInputElement} */
  const box = (key, mark) =>
    h("input", {
      name: key,
      value: mark === empty ? "" : mark,
      class: doubtful.includes(key) && "doubtful",
      autofocus: key === doubtful[0],
      inputmode: keys,
      autocomplete: "off",
      autocapitalize: "off",
      "aria-label": nameOf(key) + (doubtful.includes(key) ? ", doubtful" : ""),
      onfocus: ({ target }) => target.select(),
      oninput: ({ target, data }) => {
        target.value = allowed.exec(data ?? "")?.[0] ?? "";
        target.classList.remove("doubtful");
      },
      onkeydown: (event) => {
        if (!ARROWS[event.key]) return;
        event.preventDefault();
        const to = nextCell(size, () => true, key, ARROWS[event.key]);
        boxes
          .flat()
          .find((other) => other.name === to)
          ?.focus();
      },
    });
  const boxes = rows.map((row, r) => [...row].map((mark, c) => box(keyOf(r, c), mark)));
  const grid = h(
    "div",
    { class: `transcript ${kind}`, role: "group", "aria-label": "The reading" },
    ...boxes.flat(),
  );
  grid.style.setProperty("--across", `${size.columns}`);

  const problem = h("p", { class: "notice bad", role: "alert" });
  const accept = () =>
    open(boxes.map((row) => row.map(({ value }) => value || empty).join("")).join(separator)).then(
      () => dialog.close(),
      (error) => problem.replaceChildren(messageOf(error)),
    );
  const dialog = showDialog(
    "Check the reading",
    h(
      "div",
      { class: "side-by-side" },
      h("img", { src: image, alt: "The board in your picture" }),
      grid,
    ),
    ...warnings.map((warning) => h("p", { class: "notice warn" }, warning)),
    h("p", { class: "muted" }, help),
    problem,
    h("button", { class: "primary", onclick: accept }, "Play"),
  );
  dialog.classList.add("wide");
}
