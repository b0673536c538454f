// Almost locked sets: cells of one house with one more candidate than cells.

#pragma once

#include "logic/finders.hpp"

namespace gridwright::logic {

inline constexpr int kLargestAlmostLocked = 5;

// Calls `visit(house, positions, digits)` for each set of this many cells.
template <class Visit>
void for_each_almost_locked(Context& context, int size, Visit visit) {
  const Model& model = context.model;
  for (int house : model.houses) {
    if (context.stop.stopped()) break;
    const auto& cells = model.groups[house].cells;
    Mask candidates[kValues], offered = 0;
    for (int position = 0; position < length(cells); ++position) {
      candidates[position] = context.position.open(cells[position]);
      if (candidates[position] & ~model.groups[house].digits) continue;
      // A set of one cell is the same set in each of its houses.
      if (size == 1 && model.houses_of[cells[position]][0].group != house) continue;
      if (several(candidates[position])) offered |= bit(position);
    }
    choose(candidates, offered, size, size + 1, [&](Mask positions, Mask digits) {
      if (count(digits) > size && !context.stop.stopped()) visit(house, positions, digits);
    });
  }
}

}  // namespace gridwright::logic
