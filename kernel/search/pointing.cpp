// A digit that a house or cage must hold leaves any cell that sees all its places there.
// This is box-line reduction, and its like for cages, knights' moves and irregular regions.
#include <algorithm>

#include "search/constraints.hpp"

namespace gridwright::search {
namespace {

class Pointing final : public Propagator {
 public:
  Pointing(std::span<const Var> cells, const Combinations& combinations,
           std::vector<Onlooker> onlookers)
      : cells_(cells.begin(), cells.end()),
        combinations_(combinations),
        onlookers_(std::move(onlookers)) {
    std::ranges::sort(onlookers_, [](const Onlooker& a, const Onlooker& b) {
      return a.sees != b.sees ? a.sees < b.sees : a.var < b.var;
    });
    for (int i = 0; i < count_of(onlookers_); ++i) {
      if (i == 0 || onlookers_[i].sees != onlookers_[i - 1].sees) {
        views_.push_back({below(count_of(cells_)) & ~onlookers_[i].sees, i, i});
      }
      ++views_.back().end;
    }
  }

  bool propagate(State& state) const override {
    const auto& [sets, choice] = combinations_;
    Mask required = kAll;
    for (int index : Values{choice == kNoVar ? 1 : state[choice]}) required &= sets[index];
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
    const auto& [sets, choice] = combinations_;
    for (int i : Values{inquiry.change.reason.detail}) inquiry.blame(cells_[i], inquiry.gone);
    if (choice != kNoVar) {
      Mask lacking = 0;
      for (int index = 0; index < count_of(sets); ++index) {
        if (inquiry.gone & ~sets[index]) lacking |= bit(index);
      }
      inquiry.blame(choice, lacking);
    }
    return ~inquiry.gone;
  }

 private:
  // The onlookers that see the same positions.
  struct View {
    Mask unseen;
    int begin, end;
  };

  std::vector<Var> cells_;
  Combinations combinations_;
  std::vector<Onlooker> onlookers_;
  std::vector<View> views_;
};

}  // namespace

void add_pointing(Network& network, std::span<const Var> cells, const Combinations& combinations,
                  std::vector<Onlooker> onlookers) {
  if (onlookers.empty()) return;
  network.add(std::make_unique<Pointing>(cells, combinations, std::move(onlookers)), kModerate,
              cells, combinations.choice);
}

}  // namespace gridwright::search
