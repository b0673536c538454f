// A digit with one place left, or a place with one digit left.

#include "logic/finders.hpp"

namespace gridwright::logic {

void find_full_houses(Desk& desk) {
  for (int house : desk.model.houses) {
    const Mask missing = desk.position.missing(house);
    if (!single(missing)) continue;
    const Mask where = desk.position.where(house, lowest(missing));
    if (!where) continue;
    desk.out.begin(Technique::full_house);
    desk.out.place(desk.model.groups[house].cells[lowest(where)], lowest(missing));
    desk.out.step.groups.push_back(house);
    desk.out.commit();
  }
}

void find_hidden_singles(Desk& desk, bool boxes) {
  constexpr int kOutsideBoxes = 3;
  for (int house : desk.model.houses) {
    const Group& group = desk.model.groups[house];
    if ((group.shape == Shape::box) != boxes) continue;
    for (int digit : each(desk.position.missing(house))) {
      const Mask where = desk.position.where(house, digit);
      desk.position.broken |= !where;
      if (!single(where)) continue;
      desk.out.begin(Technique::hidden_single, boxes ? 0 : kOutsideBoxes);
      desk.out.place(group.cells[lowest(where)], digit);
      desk.out.rely(group.cells, bit(digit));
      desk.out.step.groups.push_back(house);
      desk.out.commit();
    }
  }
}

// A last candidate is easy to see among pencil marks, and hard to see without them.
void find_naked_singles(Desk& desk, bool noted) {
  for (int cell = 0; cell < desk.model.size(); ++cell) {
    if (!single(desk.position.open(cell)) || desk.position.noted(cell) != noted) continue;
    desk.out.begin(noted ? Technique::last_candidate : Technique::naked_single);
    desk.out.place(cell, lowest(desk.position[cell]));
    desk.out.rely(cell);
    desk.out.commit();
  }
}

}  // namespace gridwright::logic
