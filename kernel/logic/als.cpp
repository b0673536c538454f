// Almost locked sets: cells of one house with one more candidate than cells.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

constexpr int kLargestSet = 5;

struct AlmostLocked {
  int house;
  Mask positions, digits;
  Cells cells;
  // For each of its digits, lowest first: the cells that see all its places in the set.
  Cells seeing[kLargestSet + 1];

  const Cells& seeing_all(int digit) const { return seeing[count(digits & (bit(digit) - 1))]; }
};

std::vector<AlmostLocked> sets_of(Desk& desk, int size) {
  const Model& model = desk.model;
  std::vector<AlmostLocked> sets;
  for (int house : size == 1 ? model.rows : model.houses) {
    const auto& cells = model.groups[house].cells;
    Mask candidates[kValues], offered = 0;
    for (int position = 0; position < length(cells); ++position) {
      candidates[position] = desk.position.open(cells[position]);
      if (several(candidates[position])) offered |= bit(position);
    }
    choose(candidates, offered, size, size + 1, [&](Mask positions, Mask digits) {
      if (count(digits) <= size) return;
      desk.watch.tick();
      AlmostLocked& set = sets.emplace_back(AlmostLocked{house, positions, digits, {}, {}});
      for (int position : each(positions)) set.cells.add(cells[position]);
      int rank = 0;
      for (int digit : each(digits)) {
        set.seeing[rank++] = model.seeing(house, positions & desk.position.where(house, digit));
      }
    });
  }
  return sets;
}

// A restricted digit can be in only one of the sets, so the other set holds all its other digits.
void offer(Desk& desk, const AlmostLocked& a, const AlmostLocked& b, Technique technique,
           int surcharge) {
  const Mask common = a.digits & b.digits;
  Mask restricted = 0;
  for (int digit : each(common)) {
    if ((a.cells & desk.position.holders(digit)).within(b.seeing_all(digit))) {
      restricted |= bit(digit);
    }
  }
  if (!restricted || (a.cells & b.cells).any()) return;
  desk.out.begin(technique, surcharge);
  for (int digit : each(single(restricted) ? common & ~restricted : restricted)) {
    desk.out.remove(a.seeing_all(digit) & b.seeing_all(digit), digit);
  }
  for (const AlmostLocked* set : {&a, &b}) {
    // With two restricted digits each set loses one, so both are locked.
    for (int digit : each(several(restricted) ? set->digits & ~restricted : 0)) {
      desk.out.remove(set->seeing_all(digit), digit);
    }
  }
  if (!desk.out.useful()) return;
  for (const AlmostLocked* set : {&a, &b}) {
    desk.out.step.groups.push_back(set->house);
    set->cells.visit([&](int cell) {
      desk.out.show(cell);
      desk.out.rely(cell);
    });
  }
  desk.out.step.numbers = {count(a.positions), restricted};
  desk.out.commit();
}

}  // namespace

// Pairs each set of `smaller` cells with each of `larger`.
void find_als(Desk& desk, int smaller, int larger, Technique technique, int surcharge) {
  const std::vector<AlmostLocked> firsts = sets_of(desk, smaller), seconds = sets_of(desk, larger);
  for (const AlmostLocked& a : firsts) {
    desk.watch.tick();
    for (const AlmostLocked& b : seconds) {
      if (several(a.digits & b.digits)) offer(desk, a, b, technique, surcharge);
    }
  }
}

}  // namespace gridwright::logic
