// A few cells of two or three candidates, of which one must hold a certain digit.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

void commit(Desk& desk, std::initializer_list<int> cells) {
  for (int cell : cells) {
    desk.out.show(cell);
    desk.out.rely(cell);
  }
  desk.out.commit();
}

void offer_w_wing(Desk& desk, int a, int b, int linked, int shared) {
  const Model& model = desk.model;
  const Cells victims = model.seen[a] & model.seen[b] & desk.position.holders(shared);
  if (!victims.any()) return;
  for (int house : model.houses) {
    const Mask where = desk.position.where(house, linked);
    if (!exactly_two(where)) continue;
    const auto& cells = model.groups[house].cells;
    int near = cells[lowest(where)], far = cells[highest(where)];
    if (!model.sees(a, near) || !model.sees(b, far)) std::swap(near, far);
    if (!model.sees(a, near) || !model.sees(b, far)) continue;
    desk.out.begin(Technique::w_wing);
    desk.out.remove(victims, shared);
    desk.out.step.groups.push_back(house);
    desk.out.rely(cells, bit(linked));
    desk.out.show(near, bit(linked));
    desk.out.show(far, bit(linked));
    return commit(desk, {a, b});
  }
}

}  // namespace

void find_wings(Desk& desk) {
  const Model& model = desk.model;
  const Position& position = desk.position;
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
        if (size == 3) victims = victims & model.seen[pivot];
        desk.out.begin(size == 2 ? Technique::xy_wing : Technique::xyz_wing);
        desk.out.remove(victims, lowest(shared));
        commit(desk, {pivot, a, b});
      }
    }
  }
}

void find_w_wings(Desk& desk) {
  for (int a = 0; a < desk.model.places; ++a) {
    const Mask pair = desk.position.open(a);
    if (!exactly_two(pair)) continue;
    for (int b = a + 1; b < desk.model.places; ++b) {
      if (desk.position.open(b) != pair) continue;
      offer_w_wing(desk, a, b, lowest(pair), highest(pair));
      offer_w_wing(desk, a, b, highest(pair), lowest(pair));
    }
  }
}

}  // namespace gridwright::logic
