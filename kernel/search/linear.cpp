// A weighted sum, by its bounds until few cells are open and then value by value.
//
// The bounds know which cells differ: three distinct cells that are each at least 1 make 6, not 3.
// "At least the total" is "at most" with every sign turned, and a negative weight is a positive
// one on the mirrored value, so one routine serves all four cases.
#include <algorithm>

#include "search/network.hpp"

namespace gridwright::search {
namespace {

using Wide = std::uint64_t;

// The least values that distinct cells can take, given the lower bound of each.
struct Packing {
  Wide taken = 0;
  Wide passed = 0;  // values that some cell had to step over
  int sum = 0;

  void add(int bound) {
    const Wide wanted = Wide{1} << bound, slot = (taken + wanted) & ~taken;
    passed |= slot - wanted;
    taken |= slot;
    sum += std::countr_zero(slot);
  }

  // The value that falls free if a cell with this bound leaves.
  int freed_by(int bound) const { return bound + std::countr_zero(~passed >> bound); }
};

int bound_of(Mask domain, bool mirror) {
  return mirror ? std::countl_zero(domain) : std::countr_zero(domain);
}

Mask under(std::int64_t bound, bool mirror) {
  return mirror ? ~below(kValues - bound) : below(bound);
}

class Equation final : public Propagator {
 public:
  Equation(const std::vector<Group>& groups, std::int64_t total) : total_(total) {
    room_[0] = total;
    room_[1] = -total;
    for (const auto& [weight, cells] : groups) {
      const int begin = count_of(terms_);
      for (Var cell : cells) terms_.push_back({cell, weight});
      parts_.push_back({begin, count_of(terms_), std::max(weight, -weight), weight < 0});
      room_[weight > 0] += parts_.back().weight * (kValues - 1) * count_of(cells);
      unit_weights_ &= parts_.back().weight == 1;
    }
  }

  bool propagate(State& state) const override {
    int open[kFew + 1], opens = 0;
    std::int64_t rest = total_;
    for (int i = 0; i < count_of(terms_) && opens <= kFew; ++i) {
      const Mask domain = state[terms_[i].var];
      open[opens] = i;
      opens += several(domain);
      rest -= several(domain) ? 0 : terms_[i].weight * lowest(domain);
    }
    if (!bound(state, 0) || !bound(state, 1)) return false;
    if (opens == 0 || opens > (unit_weights_ ? kFew : 2)) return true;
    for (int turn = 0; turn < opens; ++turn) {
      const Term& term = terms_[open[turn]];
      const Term* other = opens > 1 ? &terms_[open[(turn + 1) % opens]] : nullptr;
      const Term* third = opens > 2 ? &terms_[open[(turn + 2) % opens]] : nullptr;
      Mask supported = 0;
      if (!other) {
        supported = solve(term, rest);
      } else if (!third) {
        supported = partners(term, *other, state[other->var], rest);
      } else {
        for (int value : Values{state[third->var]}) {
          supported |= partners(term, *other, state[other->var], rest - third->weight * value);
        }
      }
      if (!state.keep(term.var, supported, {id, kByValues})) return false;
    }
    return true;
  }

  Mask explain(Inquiry& inquiry) const override {
    const std::uint32_t detail = inquiry.change.reason.detail;
    return detail == kByValues ? explain_values(inquiry) : explain_bound(inquiry, detail);
  }

 private:
  static constexpr int kFew = 3;
  static constexpr std::uint32_t kByValues = 2;

  struct Part {
    int begin, end;
    std::int64_t weight;
    bool negative;
  };

  static Mask solve(const Term& term, std::int64_t rest) {
    const std::int64_t value = rest / term.weight;
    return rest % term.weight ? 0 : below(value + 1) & ~below(value);
  }

  // The values of `term` that make up `rest` with one of the `values` of `other`.
  Mask partners(const Term& term, const Term& other, Mask values, std::int64_t rest) const {
    if (!unit_weights_) {
      Mask found = 0;
      for (int value : Values{values}) found |= solve(term, rest - other.weight * value);
      return found;
    }
    std::int64_t shift = rest * term.weight;
    if (term.weight == other.weight) {
      values = mirrored(values);
      shift -= kValues - 1;
    }
    if (shift <= -kValues || shift >= kValues) return 0;
    return shift >= 0 ? values << shift : values >> -shift;
  }

  bool bound(State& state, std::uint32_t side) const {
    std::int64_t slack = room_[side], widest = 0;
    for (const Part& part : parts_) {
      Packing packing;
      Mask all = 0;
      for (int i = part.begin; i < part.end; ++i) {
        all |= state[terms_[i].var];
        packing.add(bound_of(state[terms_[i].var], part.negative != (side == 1)));
      }
      slack -= part.weight * packing.sum;
      widest = std::max(widest, part.weight * (highest(all) - lowest(all)));
    }
    if (slack < 0) return state.fail({id, side});
    if (slack >= widest) return true;
    for (const Part& part : parts_) {
      const bool mirror = part.negative != (side == 1);
      const std::int64_t rise = part.weight == 1 ? slack : slack / part.weight;
      Packing packing;
      for (int i = part.begin; i < part.end; ++i) {
        packing.add(bound_of(state[terms_[i].var], mirror));
      }
      for (int i = part.begin; i < part.end; ++i) {
        const Var cell = terms_[i].var;
        const int most = packing.freed_by(bound_of(state[cell], mirror));
        state.keep(cell, under(most + rise + 1, mirror), {id, side});
      }
    }
    return true;
  }

  // Blames the others' bounds, each eased as far as still leaves the sum too large.
  Mask explain_bound(Inquiry& inquiry, std::uint32_t side) const {
    const Var var = inquiry.change.var;
    std::vector<int>& bounds = inquiry.scratch;
    if (bounds.size() < terms_.size()) bounds.resize(terms_.size());
    const auto least = [&](const Part& part) {
      Packing packing;
      for (int i = part.begin; i < part.end; ++i) packing.add(bounds[i]);
      return part.weight * packing.sum;
    };
    std::int64_t excess = -room_[side] - 1;
    Mask left = 0;
    for (const Part& part : parts_) {
      const bool mirror = part.negative != (side == 1);
      for (int i = part.begin; i < part.end; ++i) {
        const Var cell = terms_[i].var;
        bounds[i] = bound_of(cell == var ? inquiry.gone : inquiry.domain(cell), mirror);
        if (cell == var) left = under(bounds[i], mirror);
      }
      excess += least(part);
    }
    for (const Part& part : parts_) {
      const bool mirror = part.negative != (side == 1);
      for (int i = part.begin; i < part.end; ++i) {
        const Var cell = terms_[i].var;
        if (cell == var) continue;
        const int bound = bounds[i];
        const Mask costly = inquiry.costly(cell) & under(bound, mirror);
        if (costly && excess > 0) {
          const std::int64_t before = least(part);
          bounds[i] = bound_of(costly, mirror);
          const std::int64_t loss = before - least(part);
          if (loss <= excess) {
            excess -= loss;
          } else {
            bounds[i] = bound;
          }
        }
        inquiry.blame(cell, under(bounds[i], mirror));
      }
    }
    return left;
  }

  // Blames all that the others lack, but of one open cell only the values that would have served.
  Mask explain_values(Inquiry& inquiry) const {
    const Term *term = nullptr, *other = nullptr, *third = nullptr;
    std::int64_t rest = total_;
    for (const Term& each : terms_) {
      const Mask domain = inquiry.domain(each.var);
      if (each.var == inquiry.change.var) {
        term = &each;
      } else if (several(domain) && !other) {
        other = &each;
      } else {
        inquiry.blame(each.var, ~domain);
        if (several(domain)) third = &each;
        if (!several(domain)) rest -= each.weight * lowest(domain);
      }
    }
    if (!other) return solve(*term, rest);
    Mask serving = 0;
    for (int value : Values{third ? inquiry.domain(third->var) : 1}) {
      serving |= partners(*other, *term, inquiry.gone, rest - (third ? third->weight * value : 0));
    }
    inquiry.blame(other->var, serving);
    return ~inquiry.gone;
  }

  std::vector<Term> terms_;
  std::vector<Part> parts_;
  std::int64_t total_;
  std::int64_t room_[2];  // what the mirrored, positive sum may come to, on each side
  bool unit_weights_ = true;
};

}  // namespace

void add_linear(Network& network, const Linear& linear) {
  const auto& [groups, total] = linear;
  std::vector<Var> vars;
  for (const Group& group : groups) vars.insert(vars.end(), group.cells.begin(), group.cells.end());
  network.add(std::make_unique<Equation>(groups, total), kModerate, vars);
}

}  // namespace gridwright::search
