// A house's places for a digit all see some cell outside it.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

Fish prove_confined(Context& context, int house, int digit, Ints cover) {
  context.out.rely(context.model.groups[house].cells, bit(digit));
  const Ints places = context.model.cells_at(house, context.position.where(house, digit));
  return {digit, {house}, cover, places, cover.empty() ? places : Ints{}, {}};
}

// The direct form skips the pencil marks: a parallel house is left with one place for the digit.
void place_beside(Context& context, int house, int cover, int digit) {
  const Model& model = context.model;
  const Shape shape = model.groups[house].shape;
  for (const auto& overlap : model.groups[cover].overlaps) {
    const int third = overlap.first;
    const Group& beside = model.groups[third];
    if (third == house || !beside.digits || beside.shape != shape) continue;
    Mask outside = 0;
    bool apart = true;
    for (int position : each(context.position.where(third, digit))) {
      if (model.position_in(cover, beside.cells[position]) < 0) outside |= bit(position);
      apart &= model.position_in(house, beside.cells[position]) < 0;
    }
    if (!apart || !single(outside)) continue;
    context.out.begin(shape == Shape::box ? Technique::direct_pointing
                                          : Technique::direct_claiming);
    context.out.place(beside.cells[lowest(outside)], digit);
    context.out.commit([&] {
      context.out.rely(beside.cells, bit(digit));
      Fish fish = prove_confined(context, house, digit, {cover});
      fish.house_with_one_place = third;
      return fish;
    });
  }
}

}  // namespace

void find_intersections(Context& context, bool direct) {
  const Model& model = context.model;
  for (int house : model.houses) {
    const Group& group = model.groups[house];
    for (int digit : each(context.position.missing(house))) {
      const Mask where = context.position.where(house, digit);
      if (!several(where)) continue;
      for (const auto& overlap : group.overlaps) {
        if (where & ~overlap.second) continue;
        const int cover = overlap.first;
        context.out.begin(group.shape == Shape::box ? Technique::pointing : Technique::claiming);
        for (int cell : model.groups[cover].cells) {
          if (context.position[cell] & bit(digit) && model.position_in(house, cell) < 0) {
            context.out.remove(cell, bit(digit));
          }
        }
        if (!context.out.useful()) continue;
        if (direct) {
          place_beside(context, house, cover, digit);
          continue;
        }
        context.out.commit([&] { return prove_confined(context, house, digit, {cover}); });
      }
    }
  }
}

void find_common_peers(Context& context) {
  for (int house : context.model.houses) {
    for (int digit : each(context.position.missing(house))) {
      const Mask where = context.position.where(house, digit);
      if (!where) continue;
      context.out.begin(Technique::common_peer);
      context.out.remove(context.model.seeing(house, where), digit);
      context.out.commit([&] { return prove_confined(context, house, digit, {}); });
    }
  }
}

}  // namespace gridwright::logic
