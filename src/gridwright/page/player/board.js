/** The board: the puzzle's picture, the tints and paths within it, and the cells on top. */

import { cellAt, pointOf } from "../board/geometry.js";
import { pictureOf } from "../board/picture.js";
import { trackStrokes } from "../board/pointer.js";
import { sweep } from "../board/selection.js";
import { h, parseSvg, s, setChildren } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { cellGrid } from "./cells.js";
import { pathStroke } from "./drawing.js";
import { dab, stepDigit } from "./entry.js";
import { LAST_STAGE } from "./help.js";
import { isLyne } from "./state.js";
import { tints } from "./tints.js";
import { trails } from "./trails.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("../board/geometry.js").Key} Key */

/** How near a drag must come to a cell's middle, in cells. */
const REACH = 0.45;

const BEHIND_THE_CLUES = "[data-layer=under], [data-layer=lines], [data-layer=grid]";

/** @param {Player} player */
export function board(player) {
  const [cells, tinted, paths] = [cellGrid(player), tints(player), trails(player)];
  const hinted = h("div", { class: "hinted", "aria-hidden": true });
  const shading = s("g");
  const sheet = h("div", { class: "sheet" });
  const resume = h(
    "button",
    { class: "primary", onclick: () => player.update({ paused: false }) },
    icon("play"),
    "Resume",
  );
  const veil = h("div", { class: "veil" }, h("h2", {}, "Paused"), resume);
  const element = h("div", { class: "board" }, sheet, veil);

  player.watch(
    ({ puzzle }) => [puzzle],
    ({ puzzle }) => {
      const { picture, back, middle, front } = pictureOf(puzzle);
      back.append(tinted.back, shading);
      middle.append(paths.middle);
      front.append(paths.front, tinted.front);
      sheet.replaceChildren(picture, cells, hinted);
      element.dataset.kind = puzzle.kind;
      const measures = { ...puzzle.frame, rows: puzzle.rows, columns: puzzle.columns };
      for (const [name, value] of Object.entries(measures)) {
        document.documentElement.style.setProperty(`--${name}`, `${value}`);
      }
    },
  );

  player.watch(
    ({ hint }) => [hint],
    ({ hint, puzzle }) => {
      const overlay = hint?.stage === LAST_STAGE ? parseSvg(hint.svg) : null;
      overlay?.querySelector(":scope > rect")?.remove();
      shading.setAttribute("transform", `scale(${1 / puzzle.unit})`);
      setChildren(shading, ...(overlay?.querySelectorAll(BEHIND_THE_CLUES) ?? []));
      setChildren(hinted, overlay);
    },
  );

  player.watch(
    ({ paused, solved }) => [paused, solved],
    ({ paused, solved }) => {
      const resuming = !paused && veil.contains(document.activeElement);
      veil.hidden = !paused;
      element.classList.toggle("paused", paused);
      element.classList.toggle("solved", solved !== null);
      if (paused) resume.focus();
      if (resuming) focusBoard();
    },
  );

  trackStrokes(
    sheet,
    (event) => pointOf(sheet, player.state.puzzle.frame, event),
    (point, event) => beginStroke(player, cellAt(point), event),
  );
  sheet.addEventListener("mousedown", (event) => event.preventDefault());
  sheet.addEventListener("contextmenu", (event) => event.preventDefault());
  return element;
}

export function focusBoard() {
  const cursor = document.querySelector('[role=gridcell][tabindex="0"]');
  if (cursor instanceof HTMLElement) cursor.focus({ preventScroll: true });
}

/**
 * @param {Player} player
 * @param {Key | null} pressed
 * @param {PointerEvent} event
 * @returns {import("../board/pointer.js").Stroke | null}
 */
function beginStroke(player, pressed, event) {
  const { puzzle, selection, multiple, settings, brush } = player.state;
  if (!pressed || !puzzle.isOpen(pressed)) {
    player.update({ selection: [], pen: null });
    return null;
  }
  if (isLyne(player.state)) return event.button ? null : pathStroke(player, pressed);

  const extend = multiple || event.shiftKey || event.ctrlKey || event.metaKey;
  const select = sweep(selection, pressed, extend);
  const touched = [pressed];
  player.update({ selection: select(touched), cursor: pressed });
  focusBoard();
  return {
    move(point) {
      const key = cellAt(point, REACH);
      if (!key || !puzzle.isOpen(key) || touched.includes(key)) return;
      touched.push(key);
      player.update({ selection: select(touched), cursor: key });
    },
    end() {
      if (settings.input === "digit" && brush !== null) {
        dab(player, touched, brush);
        player.update({ selection: [] });
      } else if (settings.input === "step" && touched.length === 1 && !extend) {
        stepDigit(player, pressed, event.button === 2 ? -1 : 1);
      }
    },
    cancel: () => player.update({ selection }),
  };
}
