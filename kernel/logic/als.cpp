// Pairs of almost locked sets.

#include "logic/almost_locked.hpp"

namespace gridwright::logic {
namespace {

struct AlmostLocked {
  int house;
  Mask positions, digits;
  Cells cells;
  // For each of its digits, lowest first: the cells that see all its places in the set.
  Cells seeing[kLargestAlmostLocked + 1];

  const Cells& seeing_all(int digit) const { return seeing[count(digits & (bit(digit) - 1))]; }
};

std::vector<AlmostLocked> sets_of(Context& context, int size) {
  const Model& model = context.model;
  std::vector<AlmostLocked> sets;
  for_each_almost_locked(context, size, [&](int house, Mask positions, Mask digits) {
    AlmostLocked& set = sets.emplace_back(AlmostLocked{house, positions, digits, {}, {}});
    for (int position : each(positions)) set.cells.add(model.groups[house].cells[position]);
    int rank = 0;
    for (int digit : each(digits)) {
      set.seeing[rank++] = model.seeing(house, positions & context.position.where(house, digit));
    }
  });
  return sets;
}

// A restricted digit can be in only one of the sets, so the other set holds all its other digits.
void offer(Context& context, const AlmostLocked& a, const AlmostLocked& b, Technique technique,
           int surcharge) {
  const Mask common = a.digits & b.digits;
  Mask restricted = 0;
  for (int digit : each(common)) {
    const auto& cells = context.model.groups[a.house].cells;
    const Mask places = a.positions & context.position.where(a.house, digit);
    if (b.seeing_all(digit).has_all(cells, places)) restricted |= bit(digit);
  }
  if (!restricted || a.cells.meets(b.cells)) return;
  context.out.begin(technique, surcharge);
  for (int digit : each(single(restricted) ? common & ~restricted : restricted)) {
    if (!context.position.holders(digit).meets(a.seeing_all(digit), b.seeing_all(digit))) continue;
    context.out.remove(a.seeing_all(digit) & b.seeing_all(digit), digit);
  }
  for (const AlmostLocked* set : {&a, &b}) {
    // With two restricted digits each set loses one, so both are locked.
    for (int digit : each(several(restricted) ? set->digits & ~restricted : 0)) {
      context.out.remove(set->seeing_all(digit), digit);
    }
  }
  const auto subset_of = [&](const AlmostLocked& set) {
    set.cells.visit([&](int cell) { context.out.rely(cell); });
    return Subset{set.house, context.model.cells_at(set.house, set.positions), set.digits};
  };
  context.out.commit([&] { return AlmostLockedSets{subset_of(a), subset_of(b), restricted}; });
}

}  // namespace

// Pairs each set of `smaller` cells with each of `larger`.
void find_als(Context& context, int smaller, int larger, Technique technique, int surcharge) {
  const std::vector<AlmostLocked> firsts = sets_of(context, smaller),
                                  seconds = sets_of(context, larger);
  for (const AlmostLocked& a : firsts) {
    if (context.stop.stopped()) return;
    for (const AlmostLocked& b : seconds) {
      if (several(a.digits & b.digits)) offer(context, a, b, technique, surcharge);
    }
  }
}

}  // namespace gridwright::logic
