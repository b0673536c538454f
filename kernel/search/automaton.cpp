// An automaton as a propagator. The filter is the one in model/layers.hpp.
#include "search/network.hpp"

namespace gridwright::search {
namespace {

class Paths final : public Propagator {
 public:
  explicit Paths(const Automaton& automaton) : vars_(automaton.vars), layers_(automaton.layers) {}

  bool propagate(State& state) const override {
    bool has_path = false;
    const auto domain_at = [&](int position) { return state[vars_[position]]; };
    const auto keep = [&](int position, Mask supported) {
      has_path = true;
      return state.keep(vars_[position], supported, {id, static_cast<std::uint32_t>(position)});
    };
    if (layers_->filter(state.scratch, domain_at, keep)) return true;
    return has_path ? false : state.fail({id, kNowhere});
  }

  // Walks forward as if no value were missing, and blames only those whose return would open a
  // way to the end.
  Mask explain(Inquiry& inquiry) const override {
    const int states = layers_->states, changed = static_cast<int>(inquiry.change.reason.detail);
    int* const reached = layers_->flags_in(inquiry.scratch);
    int* const finishing = reached + states;
    finishing[states - 1] = 1;
    for (int position = count_of(vars_) - 1; position >= 0; --position) {
      const Mask domain = position == changed ? inquiry.gone : inquiry.domain(vars_[position]);
      for (const Arc& arc : (*layers_)[position]) {
        finishing[arc.from] |= finishing[arc.to] & ((arc.values & domain) != 0);
      }
    }
    reached[0] = 1;
    for (int position = 0; position < count_of(vars_); ++position) {
      Mask allowed = inquiry.gone;
      if (position != changed) {
        const Var var = vars_[position];
        Mask opening = 0;
        for (const Arc& arc : (*layers_)[position]) {
          opening |= arc.values & (0u - (reached[arc.from] & finishing[arc.to]));
        }
        const Mask absent = opening | (~inquiry.costly(var) & ~inquiry.domain(var));
        inquiry.blame(var, absent);
        allowed = ~absent;
      }
      for (const Arc& arc : (*layers_)[position]) {
        reached[arc.to] |= reached[arc.from] & ((arc.values & allowed) != 0);
      }
    }
    return ~inquiry.gone;
  }

 private:
  static constexpr std::uint32_t kNowhere = kAll;

  std::span<const Var> vars_;
  const Layers* layers_;
};

}  // namespace

void add_automaton(Network& network, const Automaton& automaton) {
  const Cost cost = automaton.layers->arcs.size() < 200 ? kModerate : kDear;
  network.add(std::make_unique<Paths>(automaton), cost, automaton.vars);
}

}  // namespace gridwright::search
