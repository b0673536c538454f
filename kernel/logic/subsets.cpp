// As many cells as digits, which therefore belong to each other.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

void describe_hidden(Desk& desk, int house, Mask digits, Mask positions) {
  const auto& cells = desk.model.groups[house].cells;
  desk.out.step.groups.push_back(house);
  desk.out.show(cells, positions, digits);
  desk.out.rely(cells, digits);
}

}  // namespace

void find_naked_subsets(Desk& desk, Technique technique, int size) {
  for (int g = 0; g < length(desk.model.groups); ++g) {
    const auto& cells = desk.model.groups[g].cells;
    if (length(cells) <= size || length(cells) > kValues) continue;
    Mask candidates[kValues], offered = 0;
    for (int position = 0; position < length(cells); ++position) {
      candidates[position] = desk.position.open(cells[position]);
      if (several(candidates[position]) && cells[position] < desk.model.places) {
        offered |= bit(position);
      }
    }
    choose(candidates, offered, size, size, [&](Mask positions, Mask digits) {
      desk.out.begin(technique);
      for (int position = 0; position < length(cells); ++position) {
        if (!(positions & bit(position))) desk.out.remove(cells[position], digits);
      }
      if (!desk.out.useful()) return;
      desk.out.step.groups.push_back(g);
      desk.out.show(cells, positions, digits);
      for (int position : each(positions)) desk.out.rely(cells[position]);
      desk.out.commit();
    });
  }
}

void find_hidden_subsets(Desk& desk, Technique technique, int size, bool direct) {
  for (int house : desk.model.houses) {
    const Mask missing = desk.position.missing(house);
    if (count(missing) <= size) continue;
    const auto& cells = desk.model.groups[house].cells;
    Mask where[kValues];
    for (int digit : each(missing)) where[digit] = desk.position.where(house, digit);
    choose(where, missing, size, size, [&](Mask digits, Mask positions) {
      if (!direct) {
        desk.out.begin(technique);
        for (int position : each(positions)) desk.out.remove(cells[position], ~digits);
        describe_hidden(desk, house, digits, positions);
        return desk.out.commit();
      }
      for (int digit : each(missing & ~digits)) {
        if (!single(where[digit] & ~positions)) continue;
        desk.out.begin(technique);
        desk.out.place(cells[lowest(where[digit] & ~positions)], digit);
        describe_hidden(desk, house, digits, positions);
        desk.out.rely(cells, bit(digit));
        desk.out.commit();
      }
    });
  }
}

}  // namespace gridwright::logic
