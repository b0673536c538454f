/** The dialog with a switch for every aid, and the colours, fonts and sizes. */

import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { changeSettings, DEFAULTS } from "#page/player/settings.js";

/** @typedef {keyof import("./settings.js").Settings} Name */

/** @param {import("./player.js").Player} player */
export function showSettings(player) {
  const { settings } = player.state;
  /** @type {(name: Name, value: unknown) => void} */
  const set = (name, value) => changeSettings(player, { [name]: value });

  /** @type {(name: Name, label: string) => HTMLElement} */
  const toggle = (name, label) =>
    h(
      "label",
      { class: "switch" },
      label,
      h("input", {
        type: "checkbox",
        checked: settings[name],
        onchange: (event) => set(name, event.target.checked),
      }),
    );

  /** @type {(name: Name, label: string, options: Record<string, string>) => HTMLElement} */
  const choice = (name, label, options) =>
    h(
      "label",
      { class: "switch" },
      label,
      h(
        "select",
        { onchange: (event) => set(name, event.target.value) },
        ...Object.entries(options).map(([value, text]) =>
          h("option", { value, selected: value === settings[name] }, text),
        ),
      ),
    );

  /** @type {(name: Name, label: string, min: number, max: number) => HTMLElement} */
  const size = (name, label, min, max) =>
    h(
      "label",
      { class: "switch" },
      label,
      h("input", {
        type: "range",
        min,
        max,
        step: 5,
        value: settings[name],
        onchange: (event) => set(name, event.target.valueAsNumber),
      }),
    );

  /** @type {(name: Name, label: string, sample: string) => HTMLElement} */
  const colour = (name, label, sample) =>
    h(
      "label",
      { class: "switch" },
      label,
      h("input", {
        type: "color",
        value: settings[name] || sample,
        onchange: (event) => set(name, event.target.value),
      }),
    );

  const reset = () => {
    changeSettings(player, DEFAULTS);
    dialog.close();
  };

  const dialog = showDialog(
    "Settings",
    section(
      "Playing",
      choice("input", "Entry", { cell: "Cell first", digit: "Digit first", step: "Stepping" }),
      toggle("sounds", "Sounds"),
      toggle("timer", "Show the timer"),
    ),
    section(
      "Aids",
      toggle("duplicates", "Flag duplicates at once"),
      toggle("matching", "Light matching digits"),
      toggle("seen", "Light the cells that are seen"),
      toggle("cleanMarks", "Clean marks when a digit is placed"),
      toggle("combinations", "List the combinations of a cage or run"),
      toggle("remaining", "Count the digits left on the pad"),
      toggle("autoCheck", "Check a full board"),
    ),
    section(
      "Look",
      choice("theme", "Theme", { system: "Automatic", light: "Light", dark: "Dark" }),
      toggle("colourBlind", "Colour-blind palette"),
      choice("font", "Font", { sans: "Sans", serif: "Serif", mono: "Monospace" }),
      size("boardSize", "Board size", 50, 300),
      size("digitSize", "Digit size", 70, 130),
      size("markSize", "Mark size", 70, 130),
      colour("entryColour", "Colour of your digits", "#2b52c9"),
      colour("selectionColour", "Colour of the selection", "#3b6cf0"),
      colour("rightColour", "Colour when right", "#14703c"),
      colour("wrongColour", "Colour when wrong", "#bb1f2e"),
    ),
    h("button", { onclick: reset }, "Restore the defaults"),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement[]} controls
 */
function section(title, ...controls) {
  return h("fieldset", {}, h("legend", {}, title), ...controls);
}
