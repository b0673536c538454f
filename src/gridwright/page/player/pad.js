/** The on-screen pad: modes, digits, and undo. */

import { h, setChildren } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { ERASER, pressPad, valuesIn } from "#page/player/cell-input.js";
import { redo, undo } from "#page/player/history.js";
import { toolButtons, toolKeys } from "#page/player/pen-pad.js";
import { COLOUR_NAMES } from "#page/player/speech.js";
import { gridOf, modeOf } from "#page/player/state.js";

/** @typedef {import("./player.js").Player} Player */

const MODES = /** @type {const} */ ([
  ["digits", "Digit", "Z"],
  ["corner", "Corner", "X"],
  ["centre", "Centre", "C"],
  ["colours", "Colour", "V"],
]);

const MOST_IN_A_ROW = 9;

/**
 * @param {Player} player
 * @param {HTMLElement} zoomControls
 */
export function pad(player, zoomControls) {
  const [modes, keys] = [modeSwitch(player), digitKeys(player)];
  const howTo = h("p", { class: "muted" });
  player.watch(
    ({ puzzle }) => [puzzle],
    (state) => {
      modes.hidden = keys.hidden = !state.strategy.hasDigits;
      howTo.textContent = state.strategy.instructions;
      howTo.hidden = !howTo.textContent;
    },
  );
  return h(
    "div",
    { class: "pad" },
    modes,
    keys,
    ...toolKeys(player),
    h("div", { class: "tools" }, ...tools(player), zoomControls),
    howTo,
  );
}

/** @param {Player} player */
function modeSwitch(player) {
  const buttons = MODES.map(([mode, label, key]) => {
    const button = h(
      "button",
      { title: `${label} (${key})`, onclick: () => player.update({ mode, tool: null }) },
      label,
    );
    player.watch(
      (state) => [modeOf(state), state.tool],
      (state) => button.setAttribute("aria-pressed", `${!state.tool && modeOf(state) === mode}`),
    );
    return button;
  });
  return h(
    "div",
    { class: "modes", role: "group", "aria-label": "Mode" },
    ...buttons,
    ...toolButtons(player),
  );
}

/** @param {Player} player */
function digitKeys(player) {
  const element = h("div", { class: "digit-keys", role: "group", "aria-label": "Pad" });
  const colouring = (/** @type {import("./state.js").State} */ state) =>
    modeOf(state) === "colours";
  /** @type {HTMLElement[]} */
  let buttons = [];

  player.watch(
    (state) => [`${state.puzzle.values}`, colouring(state)],
    (state) => {
      const values = valuesIn(state.puzzle, modeOf(state));
      const count = values.length;
      buttons = values.map((value, n) =>
        h(
          "button",
          {
            "aria-label": colouring(state) ? COLOUR_NAMES[n] : `${value}`,
            "data-colour": colouring(state) && value,
            onclick: () => pressPad(player, value),
          },
          h("span", {}, `${value}`),
        ),
      );
      setChildren(element, ...buttons);
      element.style.setProperty("--wide", `${count < 6 ? count : Math.ceil(Math.sqrt(count))}`);
      element.style.setProperty(
        "--narrow",
        `${Math.ceil(count / Math.ceil(count / MOST_IN_A_ROW))}`,
      );
    },
  );

  player.watch(
    (state) => [
      state.puzzle,
      modeOf(state),
      state.history.now.position.digits,
      state.chosenDigit,
      state.settings,
    ],
    (state) => {
      const { puzzle, chosenDigit, settings } = state;
      const values = valuesIn(puzzle, modeOf(state));
      const placed = Object.values(gridOf(state));
      const copies = settings.remaining && modeOf(state) === "digits" && puzzle.copiesOfEachDigit;
      element.dataset.mode = modeOf(state);
      buttons.forEach((button, n) => {
        const used = placed.filter((digit) => digit === values[n]).length;
        const shown = copies ? `${Math.max(0, copies - used)}` : "";
        if (button.dataset.left !== shown) button.dataset.left = shown;
        button.ariaPressed = settings.input === "digit" ? `${chosenDigit === values[n]}` : null;
      });
    },
  );
  return element;
}

/** @param {Player} player */
function tools(player) {
  /** @type {(name: import("../common/icons.js").IconName, label: string, run: () => unknown) => HTMLButtonElement} */
  const tool = (name, label, onclick) =>
    h("button", { "aria-label": label, title: label, onclick }, icon(name));
  const back = tool("undo", "Undo", () => undo(player));
  const forward = tool("redo", "Redo", () => redo(player));
  const eraser = tool("erase", "Erase", () => player.state.strategy.erase(player));
  const several = tool("select", "Select several cells", () =>
    player.update({ multiple: !player.state.multiple }),
  );
  player.watch(
    ({ puzzle, history, multiple, chosenDigit }) => [
      puzzle,
      !history.now.edit,
      !history.undone.length,
      multiple,
      chosenDigit,
    ],
    (state) => {
      back.ariaDisabled = `${!state.history.now.edit}`;
      forward.ariaDisabled = `${!state.history.undone.length}`;
      eraser.ariaPressed = state.chosenDigit === ERASER ? "true" : null;
      several.ariaPressed = `${state.multiple}`;
      several.hidden = !state.strategy.hasDigits;
    },
  );
  return [back, forward, eraser, several];
}
