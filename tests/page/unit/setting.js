/** The editor with no document, and families as the service describes them. */

import { Editor } from "#page/editor/editor.js";
import { middle } from "#page/editor/model/cells.js";
import { toolsOf } from "#page/editor/model/layouts.js";

const tool = (name, layout, values = {}, fields = []) => ({
  name,
  label: name,
  layout,
  values,
  fields,
});
const TOTAL = [{ name: "total", input: "number" }];
const HOUSES = [{ name: "row" }, { name: "column" }, { name: "box", height: 3, width: 3 }];

export class Setter extends Editor {
  constructor(family, board, rules, tools) {
    const whole = { play: "cells", first_tool: "givens", layouts: [], ...family };
    super({ board, rules }, whole, toolsOf(whole, tools));
  }

  use(name) {
    this.selectTool(this.state.tools.find((one) => one.name === name));
  }

  /** Cells are named r1c1, and r0c1 lies above the board. */
  drag(names, typed = "", adding = false) {
    const cells = names.split(" ").map((name) => name.match(/\d+/g).map((n) => n - 1));
    this.finish({ cells, points: cells.map(middle), adding });
    for (const key of typed) this.type(key);
  }

  rules(name) {
    return this.state.draft.rules.filter((rule) => rule.name === name);
  }
}

export const sudoku = () =>
  new Setter({ layouts: [{ name: "Samurai" }] }, { rows: 9, columns: 9, digits: 9 }, HOUSES, [
    ...HOUSES.map(({ name, ...values }) => tool(name, "global", values)),
    tool("killer-cage", "area", {}, TOTAL),
    tool("thermometer", "line"),
    tool("odd", "cell"),
  ]);

export function kakuro(columns) {
  const blocked = [...Array.from({ length: columns }, (_, n) => [0, n]), [1, 0]];
  const board = { rows: 2, columns, digits: 9, blocked };
  return new Setter({ dark_cells: true }, board, [], [tool("run", "run", {}, TOTAL)]);
}

export const lyne = () =>
  new Setter(
    { play: "paths", first_tool: "cell" },
    { rows: 1, columns: 3, digits: 1 },
    [],
    [tool("node", "cell", { colour: 1, end: true })],
  );

export const regions = () =>
  new Setter(
    { first_tool: "area" },
    { rows: 2, columns: 3, digits: 5 },
    [],
    [tool("region", "area")],
  );
