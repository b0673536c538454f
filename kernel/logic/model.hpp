#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "logic/bits.hpp"
#include "logic/techniques.hpp"

namespace gridwright::logic {

enum class Shape { other, row, column, box };

// Variables that all differ. A house has as many as there are values, so it holds each once.
struct Group {
  std::vector<int> cells;
  Shape shape = Shape::other;
  bool house = false;
  // For a house: each other group that shares two cells or more, and their positions here.
  std::vector<std::pair<int, Mask>> overlaps;
};

struct Arc {
  int from;
  Mask values;
  int to;
};

enum class Form { restriction, pair, sum, automaton, connection };

// Any constraint other than a group.
struct Clue {
  Form form = Form::sum;
  std::vector<int> cells;
  std::vector<Mask> allowed;  // A restriction's one mask, or a pair's table.
  std::vector<int> weights;
  long long total = 0;
  std::vector<std::vector<Arc>> layers;
  std::vector<std::pair<int, int>> ends;  // A connection's edges, between its nodes.
  std::vector<int> anchors;               // The nodes that it must reach.
  int nodes = 0;
  int colour = 0;
  Technique technique = Technique::combinations;  // On a board of paths, what filtering is called.
  bool distinct = false;                          // A plain sum of cells that all see each other.
  bool tangled = false;                           // Some of its cells see each other, or repeat.
};

struct Slot {
  int group;
  int position;
};

// The first `places` variables are cells or edges. The others are helpers, which no step names.
struct Model {
  int places = 0;
  Mask alphabet = 0;
  std::vector<Mask> widest;  // What each variable could be with no clue at all.
  std::vector<Group> groups;
  std::vector<Clue> clues;

  bool paths = false;  // LYNE: the values are colours.
  bool latin = false;  // Each cell lies in one row and one column, and these are houses.
  bool loose_groups = false;
  std::vector<int> houses, rows, columns;
  std::vector<int> row_of, column_of;  // Positions within `rows` and `columns`.
  std::vector<std::vector<Slot>> groups_of, houses_of;
  std::vector<std::vector<int>> peers, clues_of;
  std::vector<Cells> seen;  // The peers again, on a latin board.

  // Works out all the tables from the first five fields.
  void index();

  int size() const { return length(widest); }

  bool sees(int a, int b) const {
    if (latin && a < places && b < places) return seen[a].has(b);
    return std::binary_search(peers[a].begin(), peers[a].end(), b);
  }

  // A cell's position in a group, or -1.
  int position_in(int group, int cell) const {
    for (const Slot& slot : groups_of[cell]) {
      if (slot.group == group) return slot.position;
    }
    return -1;
  }

  // The cells that see all the cells at these positions of a house, on a latin board.
  Cells seeing(int house, Mask positions) const {
    const auto& cells = groups[house].cells;
    Cells all = seen[cells[lowest(positions)]];
    for (int position : each(positions & (positions - 1))) all = all & seen[cells[position]];
    return all;
  }

 private:
  void index_groups();
  void index_lines();
  void index_clues();
};

}  // namespace gridwright::logic
