/** The dialog in which a player or setter says what some drawings mean. */

import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { messageOf } from "#page/common/errors.js";

/** @import { DrawnClues, ReadingChange, Sentence } from "#page/backend/messages.js" */

const TITLE = "Say what a drawing means";
const NOTHING_TO_READ =
  "No unread drawing fits a known rule. To change what one means, first switch its sentence off.";

/**
 * @param {DrawnClues[]} choices
 * @param {Sentence[]} sentences
 * @param {number | undefined} sentence the one that the dialog was opened from
 * @param {(change: ReadingChange) => Promise<unknown>} use
 */
export function showReadAs(choices, sentences, sentence, use) {
  if (!choices.length) return void showDialog(TITLE, h("p", {}, NOTHING_TO_READ));
  /** @type {(text: string, value: string | number) => HTMLElement} */
  const option = (text, value) => h("option", { value }, text);
  const rule = h("select");
  /** @type {() => void} */
  const offerRules = () =>
    rule.replaceChildren(
      ...choices[clues.selectedIndex].rules.map(({ name, title }) => option(title, name)),
    );
  const clues = h(
    "select",
    { onchange: offerRules, autofocus: true },
    ...choices.map(({ label }, n) => option(label, n)),
  );
  offerRules();
  const settled = h(
    "select",
    {},
    option("None of them", ""),
    ...sentences.flatMap(({ words, status }, n) =>
      status === "unenforced" || status === "off" ? option(words, n) : [],
    ),
  );
  settled.value = `${sentence ?? ""}`;
  const status = h("p", { class: "notice bad", role: "alert", hidden: true });
  const onclick = () =>
    use({
      clues: clues.selectedIndex,
      rule: rule.value,
      sentence: settled.value ? Number(settled.value) : null,
    }).then(
      () => dialog.close(),
      (error) => Object.assign(status, { hidden: false, textContent: messageOf(error) }),
    );
  const dialog = showDialog(
    TITLE,
    h("label", { class: "field" }, "These drawings", clues),
    h("label", { class: "field" }, "are each", rule),
    settled.length > 1 &&
      h("label", { class: "field" }, "The sentence that says this and no more", settled),
    status,
    h("button", { class: "primary", onclick }, "Enforce it"),
  );
  dialog.classList.add("read-as");
}
