/** The board: the puzzle's picture, the highlights and paths within it, and the cells on top. */

import { boxAround, cellAt, pointOf } from "#page/board/geometry.js";
import { pictureOf } from "#page/board/picture.js";
import { trackStrokes } from "#page/board/pointer.js";
import { Zoom } from "#page/board/zoom.js";
import { h, parseSvg, s, setChildren } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { cellGrid } from "#page/player/cells.js";
import { fogLayer, keepToWhatIsSeen } from "#page/player/fog.js";
import { drawnPart, LAST_STAGE } from "#page/player/help.js";
import { highlights } from "#page/player/highlights.js";
import { addLabels } from "#page/player/labels.js";
import { pathLines } from "#page/player/path-lines.js";
import { penStroke } from "#page/player/pen-input.js";
import { penMarks } from "#page/player/pen-marks.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("../board/geometry.js").Key} Key */

const BEHIND_THE_CLUES = "[data-layer=under], [data-layer=lines], [data-layer=grid]";

/** @param {Player} player */
export function board(player) {
  const [fogVoice, layFog] = [keepToWhatIsSeen(player), fogLayer(player)];
  const [cells, highlighted, paths] = [cellGrid(player), highlights(player), pathLines(player)];
  const drawn = penMarks(player);
  const hinted = h("div", { class: "hinted", "aria-hidden": true });
  const shading = s("g");
  const sheet = h("div", { class: "sheet" });
  const resume = h(
    "button",
    { class: "primary", onclick: () => player.update({ paused: false }) },
    icon("play"),
    "Resume",
  );
  const cover = h("div", { class: "pause-cover" }, h("h2", {}, "Paused"), resume);
  const viewport = h("div", { class: "viewport" }, sheet);
  const element = h("div", { class: "board" }, viewport, cover, fogVoice);
  addLabels(player, viewport);
  /** @param {Key[]} keys */
  const locate = (keys) =>
    boxAround(keys, player.state.puzzle.frame, sheet.getBoundingClientRect());
  const zoom = new Zoom(viewport, sheet, () =>
    player.state.selection.length ? locate([player.state.cursor]) : null,
  );

  player.watch(
    ({ opened }) => [opened.view],
    ({ opened: { view }, puzzle }) => {
      const { picture, back, middle, front } = pictureOf(puzzle);
      layFog(picture);
      back.append(highlighted.back, shading);
      middle.append(paths.middle);
      front.append(paths.front, drawn, highlighted.front);
      sheet.replaceChildren(picture, cells, hinted);
      element.dataset.play = puzzle.play;
      element.classList.toggle("corner-clues", view.crowded.length > 0 && !view.dashed.length);
      zoom.reset(puzzle);
      const measures = { ...puzzle.frame, rows: puzzle.rows, columns: puzzle.columns };
      for (const [name, value] of Object.entries(measures)) {
        document.documentElement.style.setProperty(`--${name}`, `${value}`);
      }
    },
  );

  player.watch(
    ({ hint }) => [hint],
    ({ hint, puzzle }) => {
      const picture = drawnPart(hint);
      const overlay = picture && parseSvg(picture.svg);
      overlay?.querySelector(":scope > rect")?.remove();
      shading.setAttribute("transform", `scale(${1 / puzzle.unit})`);
      setChildren(shading, ...(overlay?.querySelectorAll(BEHIND_THE_CLUES) ?? []));
      setChildren(hinted, overlay);
    },
  );

  player.watch(
    ({ paused, solved }) => [paused, solved],
    ({ paused, solved }) => {
      const resuming = !paused && cover.contains(document.activeElement);
      cover.hidden = !paused;
      element.classList.toggle("paused", paused);
      element.classList.toggle("solved", solved !== null);
      if (paused) resume.focus();
      if (resuming) focusBoard();
    },
  );

  player.watch(
    ({ cursor, selection, history }) => [cursor, selection, history],
    () => zoom.reveal(),
  );
  player.watch(
    ({ hint, flagged }) => [hint, flagged],
    ({ hint, flagged }) => {
      zoom.reveal(() => locate(hint?.cells ?? flagged));
      // A step's cells may not all fit, and then the ones that it changes matter most.
      const changes = hint?.stage === LAST_STAGE ? [...hint.placements, ...hint.eliminations] : [];
      zoom.reveal(() => locate(changes.map(([key]) => key)));
    },
  );

  trackStrokes(
    sheet,
    (event) => pointOf(sheet, player.state.puzzle.frame, event),
    (point, event) =>
      player.state.tool === "pen"
        ? penStroke(player, point)
        : beginStroke(player, cellAt(point), event),
  );
  sheet.addEventListener("mousedown", (event) => event.preventDefault());
  sheet.addEventListener("contextmenu", (event) => event.preventDefault());
  return { element, zoomControls: zoom.controls };
}

/**
 * @param {Player} player
 * @param {Key | null} pressed
 * @param {PointerEvent} event
 */
function beginStroke(player, pressed, event) {
  const { puzzle, strategy } = player.state;
  if (!pressed || !puzzle.isOpen(pressed)) {
    player.update({ selection: [], pen: null });
    return null;
  }
  const stroke = strategy.beginStroke(player, pressed, event);
  if (stroke) focusBoard();
  return stroke;
}

/** @returns {HTMLElement | null} */
export const cursorCell = () => document.querySelector('[role=gridcell][tabindex="0"]');

export function focusBoard() {
  cursorCell()?.focus({ preventScroll: true });
}
