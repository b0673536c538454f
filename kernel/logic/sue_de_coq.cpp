// Sue de Coq: cells where two houses cross, and more cells of each, with as many digits as cells.
// The two wings share no digit, so no digit can repeat among them all, and each is used.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

constexpr int kLargestCore = 3, kLargestWing = 3;

// One of the two houses, and the cells of it that could join the core.
struct CrossingHouse {
  struct Wing {
    Mask positions, digits;
    int gain;  // Its cells, less the digits that the core lacks.
  };

  CrossingHouse(const Context& context, int house) : house(house) {
    const Group& group = context.model.groups[house];
    for (int position = 0; position < length(group.cells); ++position) {
      candidates[position] = context.position.open(group.cells[position]);
      if (candidates[position]) open |= bit(position);
    }
  }

  // A wing leaves the other wing two of the core's digits at least.
  void find_wings(Mask core_positions, Mask core_digits) {
    core = core_positions;
    wings.clear();
    Mask offered = 0;
    for (int position : each(open & ~core)) {
      if (several(core_digits & ~candidates[position])) offered |= bit(position);
    }
    grow(offered, 0, 0, core_digits);
  }

  void grow(Mask offered, Mask positions, Mask digits, Mask core_digits) {
    for (; offered; offered &= offered - 1) {
      const Mask more = positions | bit(lowest(offered));
      const Mask wider = digits | candidates[lowest(offered)];
      const int foreign = count(wider & ~core_digits), size = count(more);
      if (foreign >= kLargestWing || !several(core_digits & ~wider)) continue;
      if (size > foreign) wings.push_back({more, wider, size - foreign});
      if (size < kLargestWing) grow(offered & (offered - 1), more, wider, core_digits);
    }
  }

  int house;
  Mask candidates[kValues], open = 0, core = 0;
  std::vector<Wing> wings;
};

void offer_wings(Context& context, const CrossingHouse& first, const CrossingHouse& second,
                 Mask core_digits) {
  const Model& model = context.model;
  const int spare = count(core_digits) - count(first.core);
  for (const auto& a : first.wings) {
    if (context.stop.stopped()) return;
    for (const auto& b : second.wings) {
      if (a.digits & b.digits || a.gain + b.gain != spare) continue;
      const Subset one{first.house, model.cells_at(first.house, a.positions), a.digits};
      const Subset other{second.house, model.cells_at(second.house, b.positions), b.digits};
      context.out.begin(Technique::sue_de_coq, count(a.positions) + count(b.positions) - 2);
      const auto clear = [&](const CrossingHouse& side, Mask wing, Mask digits) {
        for (int position : each(side.open & ~side.core & ~wing)) {
          context.out.remove(model.groups[side.house].cells[position], digits);
        }
      };
      clear(first, a.positions, (core_digits | a.digits) & ~b.digits);
      clear(second, b.positions, (core_digits | b.digits) & ~a.digits);
      context.out.commit([&] {
        const Ints core = model.cells_at(first.house, first.core);
        for (const Ints* cells : {&core, &one.cells, &other.cells}) context.out.rely(*cells);
        return SueDeCoq{core, core_digits, one, other};
      });
    }
  }
}

}  // namespace

void find_sue_de_coq(Context& context) {
  const Model& model = context.model;
  for (int house : model.houses) {
    CrossingHouse first(context, house);
    for (const auto& [other, shared] : model.groups[house].overlaps) {
      if (other < house || !model.groups[other].digits || !several(shared & first.open)) continue;
      CrossingHouse second(context, other);
      for (int size = 2; size <= kLargestCore; ++size) {
        choose(first.candidates, shared & first.open, size, kValues, [&](Mask core, Mask digits) {
          if (count(digits) < size + 2 || context.stop.stopped()) return;
          first.find_wings(core, digits);
          if (first.wings.empty()) return;
          Mask there = 0;
          for (int position : each(core)) {
            there |= bit(model.position_in(other, model.groups[house].cells[position]));
          }
          second.find_wings(there, digits);
          offer_wings(context, first, second, digits);
        });
      }
    }
  }
}

}  // namespace gridwright::logic
