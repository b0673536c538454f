#pragma once

#include <array>
#include <vector>

#include "logic/model.hpp"

namespace gridwright::logic {

// The candidates that are left, with the views of them that the finders read.
class Position {
 public:
  // A variable that starts with one value counts as placed, unless it is listed as `pencilled`.
  Position(const Model& model, const std::vector<Mask>& domains, const std::vector<int>& pencilled)
      : model_(model),
        domains_(domains),
        placed_(domains.size()),
        noted_(domains.size()),
        changed_(domains.size(), 1),
        where_(model.groups.size() * kValues),
        missing_(model.groups.size()),
        unplaced_(model.size()) {
    for (int house : model.houses) missing_[house] = model.groups[house].digits;
    for (int cell : pencilled) noted_[cell] = true;
    for (int cell = 0; cell < model.size(); ++cell) {
      if (!single(domains[cell]) || noted_[cell]) continue;
      mark_placed(cell);
      for (int peer : model.peers[cell]) domains_[peer] &= ~domains[cell];
    }
    for (int cell = 0; cell < model.size(); ++cell) {
      broken |= !domains_[cell];
      for (int value : each(open(cell))) {
        for (const Slot& slot : model.houses_of[cell]) {
          if (!(model.groups[slot.group].digits & bit(value))) continue;
          where_[slot.group * kValues + value] |= bit(slot.position);
        }
        if (cell < length(model.seen)) holders_[value].add(cell);
      }
    }
  }

  bool broken = false;

  Mask operator[](int cell) const { return domains_[cell]; }
  const std::vector<Mask>& domains() const { return domains_; }
  bool placed(int cell) const { return placed_[cell]; }
  bool solved() const { return unplaced_ == 0; }
  // A placed cell has no candidates.
  Mask open(int cell) const { return placed_[cell] ? 0 : domains_[cell]; }
  // Whether a clue has narrowed the cell, so that a person would have pencil marks in it.
  // With no rows and columns to scan, every cell is worked out that way.
  bool noted(int cell) const {
    return noted_[cell] || (model_.has(kPatterns) && !model_.has(kGrids));
  }
  // The positions in a house that still have the candidate.
  Mask where(int house, int value) const { return where_[house * kValues + value]; }
  // The values that are not yet placed in a house.
  Mask missing(int house) const { return missing_[house]; }
  const Cells& holders(int value) const { return holders_[value]; }

  // Grows whenever one of the cells changes.
  int version(const std::vector<int>& cells) const {
    int latest = 1;
    for (int cell : cells) latest = std::max(latest, changed_[cell]);
    return latest;
  }

  void note(int cell) { noted_[cell] = true; }

  void remove(int cell, Mask values) {
    values &= domains_[cell];
    if (!values) return;
    forget(cell, values);
    domains_[cell] &= ~values;
    broken |= !domains_[cell];
    // An edge or a helper counts as placed as soon as it has one value left.
    if ((model_.has(kPaths) || cell >= model_.places) && single(domains_[cell])) {
      place(cell, lowest(domains_[cell]));
    }
  }

  void place(int cell, int value) {
    broken |= !(domains_[cell] & bit(value));
    if (placed_[cell] || broken) return;
    forget(cell, domains_[cell]);
    domains_[cell] = bit(value);
    mark_placed(cell);
    for (int peer : model_.peers[cell]) remove(peer, bit(value));
  }

 private:
  void mark_placed(int cell) {
    placed_[cell] = true;
    --unplaced_;
    for (const Slot& slot : model_.houses_of[cell]) missing_[slot.group] &= ~domains_[cell];
  }

  void forget(int cell, Mask values) {
    changed_[cell] = ++clock_;
    for (int value : each(values)) {
      for (const Slot& slot : model_.houses_of[cell]) {
        where_[slot.group * kValues + value] &= ~bit(slot.position);
      }
      if (cell < length(model_.seen)) holders_[value].drop(cell);
    }
  }

  const Model& model_;
  std::vector<Mask> domains_;
  std::vector<char> placed_, noted_;
  std::vector<int> changed_;
  std::vector<Mask> where_, missing_;
  std::array<Cells, kValues> holders_;
  int unplaced_;
  int clock_ = 1;
};

}  // namespace gridwright::logic
