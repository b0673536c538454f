/** A picture beside what was read from it, for correction. */

import { call } from "#page/backend/client.js";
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

/** @type {Record<string, string>} */
const FAULTS = {
  none: "As it stands, this has no solution. Compare it with the picture again.",
  multiple: "As it stands, this has several solutions. Is a clue missing?",
};

/**
 * Settles when the dialog closes, whether or not the reading was taken.
 * @param {Reading} reading
 * @param {(text: string, signal: AbortSignal) => Promise<unknown>} open closing aborts the signal
 * @param {string} [action] the label of the button that takes the reading
 * @returns {Promise<void>}
 */
export function showReading(reading, open, action = "Play") {
  const { kind, play, rows, doubtful, warnings, image } = reading;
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
  const closed = new AbortController();
  const { signal } = closed;
  let warnedOf = "";
  const accept = async () => {
    const text = boxes
      .map((row) => row.map(({ value }) => value || empty).join(""))
      .join(separator);
    const fault = text === warnedOf ? "" : await faultOf(text, signal);
    if (fault) {
      warnedOf = text;
      problem.textContent = fault;
      button.textContent = `${action} anyway`;
      button.scrollIntoView({ block: "nearest" });
      return;
    }
    await open(text, signal);
    dialog.close();
  };
  const onclick = () => accept().catch((error) => problem.replaceChildren(messageOf(error)));
  const button = h("button", { class: "primary", onclick }, action);
  grid.addEventListener("input", () => {
    warnedOf = problem.textContent = "";
    button.textContent = action;
  });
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
    button,
  );
  dialog.classList.add("wide", "reading");
  // A stray click outside must not throw the corrections away.
  dialog.setAttribute("closedby", "closerequest");
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(closed.abort())));
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function faultOf(text, signal) {
  const { puzzle } = await call("read", { content: new Blob([text]) }, { signal });
  return puzzle && FAULTS[(await call("countSolutions", { puzzle }, { signal })).status];
}
