// As many cells as digits, which therefore belong to each other.

#include "logic/finders.hpp"

namespace gridwright::logic {

void find_naked_subsets(Context& context, Technique technique, int size) {
  for (int g = 0; g < length(context.model.groups); ++g) {
    const auto& cells = context.model.groups[g].cells;
    if (context.stop.stopped()) return;
    if (length(cells) <= size || length(cells) > kValues) continue;
    Mask candidates[kValues], offered = 0;
    for (int position = 0; position < length(cells); ++position) {
      candidates[position] = context.position.open(cells[position]);
      if (several(candidates[position]) && cells[position] < context.model.places) {
        offered |= bit(position);
      }
    }
    choose(candidates, offered, size, size, [&](Mask positions, Mask digits) {
      context.out.begin(technique);
      for (int position = 0; position < length(cells); ++position) {
        if (!(positions & bit(position))) context.out.remove(cells[position], digits);
      }
      context.out.commit([&] {
        for (int position : each(positions)) context.out.rely(cells[position]);
        return Subset{g, context.model.cells_at(g, positions), digits};
      });
    });
  }
}

void find_hidden_subsets(Context& context, Technique technique, int size, bool direct) {
  for (int house : context.model.houses) {
    const Mask missing = context.position.missing(house);
    if (count(missing) <= size) continue;
    if (context.stop.stopped()) return;
    const auto& cells = context.model.groups[house].cells;
    Mask where[kValues];
    for (int digit : each(missing)) where[digit] = context.position.where(house, digit);
    choose(where, missing, size, size, [&](Mask digits, Mask positions) {
      const auto prove = [&] {
        context.out.rely(cells, digits);
        return Subset{house, context.model.cells_at(house, positions), digits};
      };
      if (!direct) {
        context.out.begin(technique);
        for (int position : each(positions)) context.out.remove(cells[position], ~digits);
        return context.out.commit(prove);
      }
      for (int digit : each(missing & ~digits)) {
        if (!single(where[digit] & ~positions)) continue;
        context.out.begin(technique);
        context.out.place(cells[lowest(where[digit] & ~positions)], digit);
        context.out.rely(cells, bit(digit));
        context.out.commit(prove);
      }
    });
  }
}

}  // namespace gridwright::logic
