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
  // A restricted digit's first place in one set sees all its places in the other, so the larger
  // sets are listed by those first places.
  const Model& model = context.model;
  Ints last_at(model.places * kValues, -1), met(seconds.size(), -1), partners;
  std::vector<std::pair<int, int>> listed;  // A set, and the entry before it at the same place.
  for (int b = 0; b < length(seconds); ++b) {
    const AlmostLocked& set = seconds[b];
    for (int digit : each(set.digits)) {
      const int first = lowest(set.positions & context.position.where(set.house, digit));
      int& last = last_at[model.groups[set.house].cells[first] * kValues + digit];
      listed.emplace_back(b, std::exchange(last, length(listed)));
    }
  }
  for (int a = 0; a < length(firsts); ++a) {
    if (context.stop.stopped()) return;
    const AlmostLocked& set = firsts[a];
    partners.clear();
    for (int digit : each(set.digits)) {
      (set.seeing_all(digit) & context.position.holders(digit)).visit([&](int cell) {
        for (int i = last_at[cell * kValues + digit]; i >= 0; i = listed[i].second) {
          const int b = listed[i].first;
          if ((smaller < larger || a < b) && std::exchange(met[b], a) != a) partners.push_back(b);
        }
      });
    }
    // Of equal steps the first is shown, so a recorded round keeps to the houses' order.
    if (context.out.detailed) std::ranges::sort(partners);
    for (int b : partners) {
      if (several(set.digits & seconds[b].digits))
        offer(context, set, seconds[b], technique, surcharge);
    }
  }
}

}  // namespace gridwright::logic
