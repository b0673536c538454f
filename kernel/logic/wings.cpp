// A few cells of two or three candidates, of which one must hold a certain digit.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// The step rests on the cell having no other candidate.
Marks whole_cell(Context& context, int cell) {
  context.out.rely(cell);
  return {cell, context.position[cell]};
}

void offer_w_wing(Context& context, int a, int b, int linked, int shared) {
  const Model& model = context.model;
  const Cells victims = model.seen[a] & model.seen[b] & context.position.holders(shared);
  if (!victims.any()) return;
  for (int house : model.houses) {
    const Mask where = context.position.where(house, linked);
    if (!exactly_two(where)) continue;
    const auto& cells = model.groups[house].cells;
    int near = cells[lowest(where)], far = cells[highest(where)];
    if (!model.sees(a, near) || !model.sees(b, far)) std::swap(near, far);
    if (!model.sees(a, near) || !model.sees(b, far)) continue;
    context.out.begin(Technique::w_wing);
    context.out.remove(victims, shared);
    return context.out.commit([&] {
      context.out.rely(cells, bit(linked));
      const std::vector<Marks> places{{near, bit(linked)}, {far, bit(linked)}};
      return Wing{shared, places, {whole_cell(context, a), whole_cell(context, b)}, house};
    });
  }
}

}  // namespace

void find_wings(Context& context) {
  const Model& model = context.model;
  const Position& position = context.position;
  std::vector<int> wings;
  for (int pivot = 0; pivot < model.places; ++pivot) {
    const Mask digits = position.open(pivot);
    const int size = count(digits);
    if (size != 2 && size != 3) continue;
    wings.clear();
    for (int peer : model.peers[pivot]) {
      const Mask pair = position.open(peer);
      if (peer < model.places && exactly_two(pair) && count(pair & digits) == size - 1) {
        wings.push_back(peer);
      }
    }
    for (int i = 0; i < length(wings); ++i) {
      for (int j = 0; j < i; ++j) {
        const int a = wings[j], b = wings[i];
        const Mask shared = position[a] & position[b];
        if (!single(shared) || (position[a] ^ position[b]) != (digits & ~shared)) continue;
        Cells victims = model.seen[a] & model.seen[b];
        if (size == 3) victims &= model.seen[pivot];
        context.out.begin(size == 2 ? Technique::xy_wing : Technique::xyz_wing);
        context.out.remove(victims, lowest(shared));
        context.out.commit([&] {
          return Wing{lowest(shared),
                      {whole_cell(context, pivot)},
                      {whole_cell(context, a), whole_cell(context, b)},
                      {}};
        });
      }
    }
  }
}

void find_w_wings(Context& context) {
  for (int a = 0; a < context.model.places; ++a) {
    const Mask pair = context.position.open(a);
    if (!exactly_two(pair)) continue;
    if (context.stop.stopped()) return;
    for (int b = a + 1; b < context.model.places; ++b) {
      if (context.position.open(b) != pair) continue;
      offer_w_wing(context, a, b, lowest(pair), highest(pair));
      offer_w_wing(context, a, b, highest(pair), lowest(pair));
    }
  }
}

}  // namespace gridwright::logic
