// Distinct cells with a total hold one of a few sets of digits. Trying each set prunes far more
// than bounds on the sum do.
//
// The choice of set is a variable of its own. So a set that is ruled out stays out, the search
// can branch on sets, and a nogood can say "this cage has a 7" whichever cell holds it.
#include <limits>

#include "search/network.hpp"

namespace gridwright::search {
namespace {

class Cage final : public Propagator {
 public:
  Cage(const Unit& cage, Var choice) : cells_(cage.cells), sets_(cage.sets), choice_(choice) {}

  bool propagate(State& state) const override {
    const int size = count_of(cells_);
    Mask domains[kValues], supported[kValues];
    Var open[kValues];
    Mask once = 0, twice = 0, fixed = 0;
    int opens = 0;
    for (int i = 0; i < size; ++i) {
      const Mask domain = state[cells_[i]];
      twice |= once & domain;
      once |= domain;
      open[opens] = cells_[i];
      domains[opens] = domain;
      supported[opens] = 0;
      opens += several(domain);
      fixed |= several(domain) ? 0 : domain;
    }
    Mask alive = 0;
    for (int index : Values{state[choice_]}) {
      const Mask set = sets_[index];
      if ((set & ~once) | (fixed & ~set)) continue;
      // A digit of the set that has one place must take it.
      Mask usable[kValues];
      bool fits = true;
      for (int i = 0; i < opens; ++i) {
        const Mask lone = domains[i] & set & ~twice;
        usable[i] = lone ? lone : domains[i] & set;
        fits &= usable[i] && !several(lone);
      }
      if (!fits) continue;
      alive |= bit(index);
      for (int i = 0; i < opens; ++i) supported[i] |= usable[i];
    }
    if (!state.keep(choice_, alive, {id})) return false;
    for (int i = 0; i < opens; ++i) state.keep(open[i], supported[i], {id});
    return true;
  }

  Mask explain(Inquiry& inquiry) const override {
    const Var var = inquiry.change.var;
    Blame blame(*this, inquiry);
    if (var == choice_) {
      for (int index : Values{inquiry.gone}) blame.refute(sets_[index]);
    } else {
      const Mask alive = inquiry.domain(choice_);
      Mask dead = 0;
      for (int index = 0; index < count_of(sets_); ++index) {
        if (!(sets_[index] & inquiry.gone)) continue;
        if (alive & bit(index)) {
          blame.confine(sets_[index] & ~inquiry.gone, var);
        } else {
          dead |= bit(index);
        }
      }
      inquiry.blame(choice_, dead);
    }
    for (int i = 0; i < count_of(cells_); ++i) inquiry.blame(cells_[i], blame.absent[i]);
    return ~inquiry.gone;
  }

 private:
  // Gathers, set by set, the absences that add least to the nogood.
  struct Blame {
    Blame(const Cage& cage, const Inquiry& inquiry) : cells(cage.cells_), size(count_of(cells)) {
      for (int i = 0; i < size; ++i) {
        domains[i] = inquiry.domain(cells[i]);
        costly[i] = inquiry.costly(cells[i]);
        absent[i] = 0;
      }
    }

    // A set fails if a cell has none of it, a digit has no place, or two have the same one place.
    void refute(Mask set) {
      Mask once = 0, twice = 0;
      for (int i = 0; i < size; ++i) {
        twice |= once & domains[i];
        once |= domains[i];
      }
      for (int i = 0; i < size; ++i) {
        if (!(domains[i] & set)) consider(set, bit(i));
        const Mask lone = domains[i] & set & ~twice;
        if (several(lone)) consider(lowest_bit(lone) | bit(highest(lone)), below(size) & ~bit(i));
      }
      for (int digit : Values{set & ~once}) consider(bit(digit), below(size));
      settle();
    }

    // One of `digits` has no place but `cell`.
    void confine(Mask digits, Var cell) {
      Mask others = 0;
      for (int i = 0; i < size; ++i) {
        if (cells[i] == cell) continue;
        others |= bit(i);
        digits &= ~domains[i];
      }
      for (int digit : Values{digits}) consider(bit(digit), others);
      settle();
    }

    void consider(Mask digits, Mask positions) {
      int cost = 0;
      for (int i : Values{positions}) {
        if (const Mask added = digits & costly[i]) cost += 2 + size_of(added);
      }
      if (cost >= best_cost) return;
      best_cost = cost;
      best_digits = digits;
      best_positions = positions;
    }

    void settle() {
      for (int i : Values{best_positions}) {
        absent[i] |= best_digits;
        costly[i] &= ~best_digits;
      }
      best_cost = std::numeric_limits<int>::max();
    }

    std::span<const Var> cells;
    int size;
    Mask domains[kValues], costly[kValues], absent[kValues];
    int best_cost = std::numeric_limits<int>::max();
    Mask best_digits = 0, best_positions = 0;
  };

  std::span<const Var> cells_;
  std::span<const Mask> sets_;
  Var choice_;
};

}  // namespace

void add_cage(Network& network, const Unit& cage, Var choice) {
  network.add(std::make_unique<Cage>(cage, choice), kCheap, cage.cells, choice);
}

}  // namespace gridwright::search
