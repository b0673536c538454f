/** The pad's parts for the pen and for letters. Their keys take the place of the digits. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { choosePenColour, chooseTool, writeLetter } from "#page/player/pen-input.js";
import { COLOUR_NAMES } from "#page/player/speech.js";

/** @typedef {import("./player.js").Player} Player */

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const HOW_TO_DRAW = "Drag from a middle or a corner. Tap for a cross.";

/** @param {Player} player */
export function toolButtons(player) {
  const tools = /** @type {const} */ ([
    ["pen", "Pen", "D", icon("edit")],
    ["letters", "Letters", "L", "Aa"],
  ]);
  return tools.map(([tool, label, key, face]) => {
    const onclick = () => chooseTool(player, player.state.tool === tool ? null : tool);
    const title = `${label} (${key})`;
    const button = h("button", { "aria-label": label, title, onclick }, face);
    player.watch(
      (state) => [state.tool],
      (state) => button.setAttribute("aria-pressed", `${state.tool === tool}`),
    );
    return button;
  });
}

/** @param {Player} player */
export function toolKeys(player) {
  const colours = COLOUR_NAMES.map((name, n) =>
    h("button", {
      "aria-label": `${name} pen`,
      "data-colour": n + 1,
      onclick: () => choosePenColour(player, n + 1),
    }),
  );
  const letters = ALPHABET.map((letter) =>
    h("button", { onclick: () => writeLetter(player, letter) }, letter),
  );
  const penKeys = h(
    "div",
    { class: "pen-keys", role: "group", "aria-label": "Pen colour" },
    ...colours,
    h("p", { class: "muted" }, HOW_TO_DRAW),
  );
  const letterKeys = h(
    "div",
    { class: "letter-keys", role: "group", "aria-label": "Alphabet" },
    ...letters,
  );
  player.watch(
    ({ tool, penColour }) => [tool, penColour],
    ({ tool, penColour }) => {
      penKeys.hidden = tool !== "pen";
      letterKeys.hidden = tool !== "letters";
      for (const [n, key] of colours.entries()) key.ariaPressed = `${penColour === n + 1}`;
    },
  );
  return [penKeys, letterKeys];
}
