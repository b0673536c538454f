// A digit with one place left, or a place with one digit left.

#include "logic/finders.hpp"

namespace gridwright::logic {

void find_full_houses(Context& context) {
  for (int house : context.model.houses) {
    const Mask missing = context.position.missing(house);
    if (!single(missing)) continue;
    const Mask where = context.position.where(house, lowest(missing));
    if (!where) continue;
    context.out.begin(Technique::full_house);
    context.out.place(context.model.groups[house].cells[lowest(where)], lowest(missing));
    context.out.commit([&] { return Single{house}; });
  }
}

void find_hidden_singles(Context& context, bool boxes) {
  constexpr int kOutsideBoxes = 3;
  for (int house : context.model.houses) {
    const Group& group = context.model.groups[house];
    if ((group.shape == Shape::box) != boxes) continue;
    for (int digit : each(context.position.missing(house))) {
      const Mask where = context.position.where(house, digit);
      context.position.broken |= !where;
      if (!single(where)) continue;
      context.out.begin(Technique::hidden_single, boxes ? 0 : kOutsideBoxes);
      context.out.place(group.cells[lowest(where)], digit);
      context.out.commit([&] {
        context.out.rely(group.cells, bit(digit));
        return Single{house};
      });
    }
  }
}

// A last candidate is easy to see among pencil marks, and hard to see without them.
void find_naked_singles(Context& context, bool noted) {
  for (int cell = 0; cell < context.model.size(); ++cell) {
    if (!single(context.position.open(cell)) || context.position.noted(cell) != noted) continue;
    context.out.begin(noted ? Technique::last_candidate : Technique::naked_single);
    context.out.place(cell, lowest(context.position[cell]));
    context.out.rely(cell);
    context.out.commit([] { return Single{}; });
  }
}

}  // namespace gridwright::logic
