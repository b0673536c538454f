// A house's places for a digit all see some cell outside it.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

void describe(Desk& desk, int house, int digit) {
  const auto& cells = desk.model.groups[house].cells;
  desk.out.step.groups.push_back(house);
  desk.out.show(cells, desk.position.where(house, digit), bit(digit));
  desk.out.rely(cells, bit(digit));
}

// The direct form skips the pencil marks: a parallel house is left with one place for the digit.
void place_beside(Desk& desk, int house, int cover, int digit) {
  const Model& model = desk.model;
  const Shape shape = model.groups[house].shape;
  for (const auto& [third, unused] : model.groups[cover].overlaps) {
    const Group& beside = model.groups[third];
    if (third == house || !beside.house || beside.shape != shape) continue;
    Mask outside = 0;
    bool apart = true;
    for (int position : each(desk.position.where(third, digit))) {
      if (model.position_in(cover, beside.cells[position]) < 0) outside |= bit(position);
      apart &= model.position_in(house, beside.cells[position]) < 0;
    }
    if (!apart || !single(outside)) continue;
    desk.out.begin(shape == Shape::box ? Technique::direct_pointing : Technique::direct_claiming);
    desk.out.place(beside.cells[lowest(outside)], digit);
    describe(desk, house, digit);
    desk.out.rely(beside.cells, bit(digit));
    desk.out.step.groups.insert(desk.out.step.groups.end(), {cover, third});
    desk.out.commit();
  }
}

}  // namespace

void find_intersections(Desk& desk, bool direct) {
  const Model& model = desk.model;
  for (int house : model.houses) {
    const Group& group = model.groups[house];
    for (int digit : each(desk.position.missing(house))) {
      const Mask where = desk.position.where(house, digit);
      if (!several(where)) continue;
      for (const auto& [cover, shared] : group.overlaps) {
        if (where & ~shared) continue;
        desk.out.begin(group.shape == Shape::box ? Technique::pointing : Technique::claiming);
        for (int cell : model.groups[cover].cells) {
          if (desk.position[cell] & bit(digit) && model.position_in(house, cell) < 0) {
            desk.out.remove(cell, bit(digit));
          }
        }
        if (!desk.out.useful()) continue;
        if (direct) {
          place_beside(desk, house, cover, digit);
          continue;
        }
        describe(desk, house, digit);
        desk.out.step.groups.push_back(cover);
        desk.out.commit();
      }
    }
  }
}

void find_common_peers(Desk& desk) {
  for (int house : desk.model.houses) {
    for (int digit : each(desk.position.missing(house))) {
      const Mask where = desk.position.where(house, digit);
      if (!where) continue;
      desk.out.begin(Technique::common_peer);
      desk.out.remove(desk.model.seeing(house, where), digit);
      if (!desk.out.useful()) continue;
      describe(desk, house, digit);
      desk.out.commit();
    }
  }
}

}  // namespace gridwright::logic
