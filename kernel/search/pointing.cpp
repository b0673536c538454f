// A digit that a house or cage must hold leaves any cell that sees all its places there.
// This is box-line reduction, and its like for cages, knights' moves and irregular regions.
#include "search/network.hpp"

namespace gridwright::search {
namespace {

class Pointing final : public Propagator {
 public:
  Pointing(const Unit& unit, Var choice)
      : cells_(unit.cells), sets_(unit.sets), onlookers_(unit.onlookers), choice_(choice) {
    views_.reserve(6);
    for (int i = 0; i < count_of(onlookers_); ++i) {
      if (i == 0 || onlookers_[i].sees != onlookers_[i - 1].sees) {
        views_.push_back({below(count_of(cells_)) & ~onlookers_[i].sees, i, i});
      }
      ++views_.back().end;
    }
  }

  bool propagate(State& state) const override {
    Mask required = kAll;
    for (int index : Values{choice_ == kNoVar ? 1 : state[choice_]}) required &= sets_[index];
    if (!required) return true;
    Mask domains[kValues];
    for (int i = 0; i < count_of(cells_); ++i) {
      domains[i] = state[cells_[i]];
      required &= several(domains[i]) ? kAll : ~domains[i];
    }
    if (!required) return true;
    for (const View& view : views_) {
      Mask confined = required;
      for (int i : Values{view.unseen}) confined &= ~domains[i];
      if (!confined) continue;
      for (int i = view.begin; i < view.end; ++i) {
        if (!state.keep(onlookers_[i].var, ~confined, {id, view.unseen})) return false;
      }
    }
    return true;
  }

  Mask explain(Inquiry& inquiry) const override {
    for (int i : Values{inquiry.change.reason.detail}) inquiry.blame(cells_[i], inquiry.gone);
    if (choice_ != kNoVar) {
      Mask lacking = 0;
      for (int index = 0; index < count_of(sets_); ++index) {
        if (inquiry.gone & ~sets_[index]) lacking |= bit(index);
      }
      inquiry.blame(choice_, lacking);
    }
    return ~inquiry.gone;
  }

 private:
  // The onlookers that see the same positions.
  struct View {
    Mask unseen;
    int begin, end;
  };

  std::span<const Var> cells_;
  std::span<const Mask> sets_;
  std::span<const Onlooker> onlookers_;
  Var choice_;
  std::vector<View> views_;
};

}  // namespace

void add_pointing(Network& network, const Unit& unit, Var choice) {
  network.add(std::make_unique<Pointing>(unit, choice), kModerate, unit.cells, choice);
}

}  // namespace gridwright::search
