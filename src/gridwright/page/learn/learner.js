/** The player's own board on a lesson's position, which no try changes and nothing saves. */

import { online } from "#page/backend/online.js";
import { cellAt } from "#page/board/geometry.js";
import { LAST_STAGE } from "#page/player/help.js";
import { Player } from "#page/player/player.js";

/** @import { Hint, LessonPosition } from "#page/backend/messages.js" */
/** @import { Key } from "#page/board/geometry.js" */

/** How near a drag must come to a node's middle, in cells. */
const REACH = 0.45;

export class Learner extends Player {
  /**
   * @param {LessonPosition} position
   * @param {import("../player/settings.js").Settings} settings
   */
  constructor(position, settings) {
    super(online, openedAt(position), settings);
    this.position = position;
    this.watch(
      ({ opened }) => [opened],
      ({ strategy }) => this.update({ strategy: { ...strategy, beginStroke: selectStroke } }),
    );
  }

  /** @param {LessonPosition} position */
  setUp(position) {
    this.position = position;
    this.open(openedAt(position));
  }

  /**
   * @param {Hint | null} step null for the candidates alone
   * @param {number} at which stage of a long step, or -1 for the whole
   */
  draw(step, at = -1) {
    this.update({ hint: { ...(step ?? this.position.plain), stage: LAST_STAGE, at }, lit: [] });
  }

  async sync() {}
}

/**
 * @param {LessonPosition} position
 * @returns {import("../backend/backend.js").Opened}
 */
function openedAt({ view, placed, candidates }) {
  const set = { digits: placed, centre: view.play === "cells" ? candidates : {} };
  const moves = [{ id: "position", at: 0, type: /** @type {const} */ ("edit"), set }];
  return { id: "", puzzle: {}, view, game: { id: "lesson", moves, seconds: 0, solved: false } };
}

/**
 * Selects a cell, or the two nodes of an edge, by a drag or by two taps.
 * @param {Player} player
 * @param {Key} pressed
 * @returns {import("../board/pointer.js").Stroke}
 */
function selectStroke(player, pressed) {
  const { selection, strategy, puzzle } = player.state;
  const second = !strategy.hasDigits && selection.length === 1 && selection[0] !== pressed;
  player.update({ selection: second ? [selection[0], pressed] : [pressed], cursor: pressed });
  return {
    move(point) {
      const key = cellAt(point, REACH);
      if (strategy.hasDigits || !key || key === pressed || !puzzle.isOpen(key)) return;
      player.update({ selection: [pressed, key], cursor: key });
    },
  };
}
