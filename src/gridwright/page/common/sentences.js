/** The sentences of a puzzle's rules, each with what was made of it. The editor shows them too. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";

/** @import { Sentence } from "#page/backend/messages.js" */

/** Only web addresses become links. Punctuation after one belongs to the sentence. */
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)'\]])/;

const MARKS = /** @type {const} */ ({
  enforced: ["check", "Enforced"],
  unenforced: ["help", "Not checked"],
  off: ["close", "Switched off, not checked"],
});

/**
 * @typedef {object} Actions
 * @property {(cells: Sentence["cells"]) => void} light
 * @property {(index: number, on: boolean) => void} [switchReading]
 * @property {(index: number) => void} [readAs]
 */

/**
 * A sentence lights its clues while it is pointed at, and from one press until the next.
 * @param {Sentence[]} sentences
 * @param {Actions} actions
 */
export function sentenceList(sentences, { light, switchReading, readAs }) {
  const list = h("ul", { class: "readings" });
  /** @type {Sentence["cells"]} */
  let pinned = [];

  /** @type {(cells: Sentence["cells"], button: Element) => void} */
  function pin(cells, button) {
    pinned = pinned === cells ? [] : cells;
    for (const other of list.querySelectorAll("[aria-pressed]"))
      other.ariaPressed = `${other === button && pinned === cells}`;
    light(pinned);
    if (pinned.length) document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(sentence: Sentence, index: number) => HTMLElement} */
  function item({ words, status, titles, cells, by_hand }, index) {
    const text = h("p", {}, ...linked(words));
    if (status === "remark") return h("li", { class: status }, text);
    const [mark, state] = MARKS[status];
    /** @type {(label: string, onclick: (event: any) => unknown, more?: object) => HTMLElement} */
    const button = (label, onclick, more) =>
      h("button", { class: "quiet", "aria-description": words, onclick, ...more }, label);
    const isOn = status === "enforced";
    const whose = switchReading ? " (your own reading)" : " (a reading chosen by hand)";
    const rules = titles.join(", ") + (by_hand ? whose : "");
    const facts = h(
      "div",
      { class: "read" },
      h("span", {}, titles.length ? `${state}: ${rules}` : state),
      cells.length > 0 &&
        button("Show", ({ target }) => pin(cells, target), { "aria-pressed": false }),
      switchReading &&
        titles.length > 0 &&
        status !== "unenforced" &&
        button(isOn ? "Switch off" : "Switch on", () => switchReading(index, !isOn), {
          "data-sentence": index,
        }),
      readAs && !isOn && button("Read as…", () => readAs(index)),
    );
    const pointing = {
      onpointerenter: () => light(cells.length ? cells : pinned),
      onpointerleave: () => light(pinned),
    };
    return h("li", { class: status, ...pointing }, icon(mark), text, facts);
  }

  list.append(...sentences.map(item));
  return list;
}

/** @param {string} text */
export function linked(text) {
  return text
    .split(ADDRESS)
    .map((part, n) =>
      n % 2 ? h("a", { href: part, target: "_blank", rel: "noopener noreferrer" }, part) : part,
    );
}
