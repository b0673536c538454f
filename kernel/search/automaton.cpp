// A value stays if some path from the start to the accepting state uses it. One sweep forward
// finds the states that can be reached, and one back keeps those that can also finish.
#include <algorithm>

#include "search/network.hpp"

namespace gridwright::search {
namespace {

class Paths final : public Propagator {
 public:
  explicit Paths(const Automaton& automaton)
      : vars_(automaton.vars), layers_(automaton.layers.get()) {}

  bool propagate(State& state) const override {
    const int states = layers_->states;
    int* const reached = cleared(state.scratch);
    int* const finishing = reached + states;
    reached[0] = 1;
    for (int position = 0; position < count_of(vars_); ++position) {
      const Mask domain = state[vars_[position]];
      for (const Arc& arc : layer(position)) {
        reached[arc.to] |= reached[arc.from] & ((arc.values & domain) != 0);
      }
    }
    if (!reached[states - 1]) return state.fail({id, kNowhere});
    finishing[states - 1] = 1;
    for (int position = count_of(vars_) - 1; position >= 0; --position) {
      const Mask domain = state[vars_[position]];
      Mask supported = 0;
      for (const Arc& arc : layer(position)) {
        const Mask used = arc.values & domain & (0u - (reached[arc.from] & finishing[arc.to]));
        finishing[arc.from] |= used != 0;
        supported |= used;
      }
      const Reason reason{id, static_cast<std::uint32_t>(position)};
      if (!state.keep(vars_[position], supported, reason)) return false;
    }
    return true;
  }

  // Walks forward as if no value were missing, and blames only those whose return would open a
  // way to the end.
  Mask explain(Inquiry& inquiry) const override {
    const int states = layers_->states, changed = static_cast<int>(inquiry.change.reason.detail);
    int* const reached = cleared(inquiry.scratch);
    int* const finishing = reached + states;
    finishing[states - 1] = 1;
    for (int position = count_of(vars_) - 1; position >= 0; --position) {
      const Mask domain = position == changed ? inquiry.gone : inquiry.domain(vars_[position]);
      for (const Arc& arc : layer(position)) {
        finishing[arc.from] |= finishing[arc.to] & ((arc.values & domain) != 0);
      }
    }
    reached[0] = 1;
    for (int position = 0; position < count_of(vars_); ++position) {
      Mask allowed = inquiry.gone;
      if (position != changed) {
        const Var var = vars_[position];
        Mask opening = 0;
        for (const Arc& arc : layer(position)) {
          opening |= arc.values & (0u - (reached[arc.from] & finishing[arc.to]));
        }
        const Mask absent = opening | (~inquiry.costly(var) & ~inquiry.domain(var));
        inquiry.blame(var, absent);
        allowed = ~absent;
      }
      for (const Arc& arc : layer(position)) {
        reached[arc.to] |= reached[arc.from] & ((arc.values & allowed) != 0);
      }
    }
    return ~inquiry.gone;
  }

 private:
  static constexpr std::uint32_t kNowhere = kAll;

  std::span<const Arc> layer(int position) const {
    const Arc* arcs = layers_->arcs.data();
    return {arcs + layers_->starts[position], arcs + layers_->starts[position + 1]};
  }

  int* cleared(std::vector<int>& scratch) const {
    const int needed = 2 * layers_->states;
    if (count_of(scratch) < needed) scratch.resize(needed);
    std::fill_n(scratch.data(), needed, 0);
    return scratch.data();
  }

  std::span<const Var> vars_;
  const Layers* layers_;
};

}  // namespace

void add_automaton(Network& network, const Automaton& automaton) {
  const Cost cost = automaton.layers->arcs.size() < 200 ? kModerate : kDear;
  network.add(std::make_unique<Paths>(automaton), cost, automaton.vars);
}

}  // namespace gridwright::search
