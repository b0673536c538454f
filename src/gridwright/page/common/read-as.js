/** The dialog in which a player or setter says what some drawings mean. */

import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { messageOf } from "#page/common/errors.js";

/** @import { ReadingChange, Readings } from "#page/backend/messages.js" */

const TITLE = "Say what a drawing means";
const NOTHING_TO_READ =
  "No unread drawing fits a known rule. To change what one means, first switch its sentence off.";

/**
 * It starts from what the sentence names, and otherwise from no choice.
 * @param {Readings} readings
 * @param {number | undefined} sentence the one that the dialog was opened from
 * @param {(change: ReadingChange) => Promise<unknown>} use
 */
export function showReadAs({ choices, rules_read: { sentences }, suggestions }, sentence, use) {
  if (!choices.length) return void showDialog(TITLE, h("p", {}, NOTHING_TO_READ));
  /** @type {(text: string, value: string | number) => HTMLElement} */
  const option = (text, value) => h("option", { value }, text);
  const named = sentence === undefined ? undefined : suggestions?.[sentence];
  const rule = h("select", { onchange: allowOnceChosen });
  const enforce = h("button", { class: "primary", onclick: () => submit() }, "Enforce it");
  function allowOnceChosen() {
    enforce.disabled = !rule.value;
  }
  function offerRules() {
    const rules = clues.value ? choices[Number(clues.value)].rules : [];
    rule.replaceChildren(
      option("Choose a rule", ""),
      ...rules.map(({ name, title }) => option(title, name)),
    );
    rule.value = rules.find(({ name }) => name === named?.rule)?.name ?? "";
    rule.disabled = !rules.length;
    allowOnceChosen();
  }
  const clues = h(
    "select",
    { onchange: offerRules, autofocus: true },
    option("Choose drawings", ""),
    ...choices.map(({ label }, n) => option(label, n)),
  );
  clues.value = `${named?.clues ?? ""}`;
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
  const submit = () =>
    use({
      clues: Number(clues.value),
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
    enforce,
  );
  dialog.classList.add("read-as");
}
