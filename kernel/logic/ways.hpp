// Every way to fill a clue or a line, kept as bit sets so that techniques can ask much of them.

#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "common/stop.hpp"
#include "logic/position.hpp"

namespace gridwright::logic {

using Word = std::uint64_t;
using WaySet = std::vector<Word>;  // One bit for each way of a figure.

// What a person reads as one thing: a clue, or a line of pairs that all state the same relation.
struct Figure {
  std::vector<int> clues, cells;
  std::vector<int> lines;   // The larger figures that it is part of.
  std::vector<Mask> sight;  // For each cell of the board, which of `cells` it sees.
  std::vector<int> index;   // For each cell of the board, its index in `cells`, or -1.
  std::vector<int> reach;   // Its own cells and those that see one.

  // The rest holds for one version of the position.
  int version = 0;
  int ways = 0;            // 0 if there are too many to list.
  Mask open = 0;           // Which of `cells` are empty.
  std::vector<Mask> rows;  // Way after way, one bit a cell.
  WaySet all;
  std::unordered_map<Mask, std::vector<signed char>> fewest;  // Remembered for counting.

  int words() const { return length(all); }
  const Mask* way(int number) const { return &rows[number * cells.size()]; }

  std::vector<int> cells_at(Mask indices) const {
    std::vector<int> found;
    for (int at : each(indices)) found.push_back(cells[at]);
    return found;
  }

  // One word of the set of ways that have the value at this index.
  Word with(int at, int value, int word) const {
    return holding[(at * values + value) * words() + word];
  }

  Word with_any(int at, Mask wanted, int word) const {
    Word found = 0;
    for (int value : each(wanted)) found |= with(at, value, word);
    return found;
  }

  // The same for the ways that leave a candidate possible, in the figure or outside it.
  Word allowing(int cell, int value, int word) const {
    if (index[cell] >= 0) return with(index[cell], value, word);
    Word left = all[word];
    for (int at : each(sight[cell])) left &= ~with(at, value, word);
    return left;
  }

  bool allows(const WaySet& among, int cell, int value) const {
    for (int word = 0; word < words(); ++word) {
      if (among[word] && among[word] & allowing(cell, value, word)) return true;
    }
    return false;
  }

  int values = 0;
  std::vector<Word> holding;
};

// Lists up to `most` ways and one more, as rows. Without `in_houses`, digits may repeat anywhere.
std::vector<Mask> list_ways(const Model& model, const Figure& figure,
                            const std::vector<Mask>& domains, int most, bool in_houses,
                            StopToken& stop);

class Figures {
 public:
  // Those with two empty cells or more whose ways are listed, and that are part of no other such.
  const std::vector<Figure*>& listed(const Model& model, const Position& position, StopToken& stop);
  // The clues and whole lines that the last call left out for having too many ways.
  const std::vector<Figure*>& unlisted() const { return unlisted_; }

 private:
  void find(const Model& model);
  int add(const Model& model, std::vector<int> clues);

  bool found_ = false;
  std::vector<Figure> figures_;  // A line comes before its parts.
  std::vector<Figure*> listed_, unlisted_;
};

}  // namespace gridwright::logic
