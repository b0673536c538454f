#include "search/problem.hpp"

#include <algorithm>
#include <stdexcept>

namespace gridwright::search {
namespace {

constexpr int kMostVariables = 1 << 20;
constexpr int kMostStates = 1 << 24;
constexpr std::int64_t kMostWeight = std::int64_t{1} << 52;

void require(bool condition, const char* complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

}  // namespace

void Layers::append(std::span<const Arc> layer, bool last) {
  const int width = states - first_of_layer_;
  int next_width = 1;
  for (const Arc& arc : layer) {
    require(arc.from >= 0 && arc.to >= 0 && arc.to < kMostStates, "a state is out of range");
    if (arc.from >= width || (last && arc.to != 0)) continue;
    next_width = std::max(next_width, arc.to + 1);
    arcs.push_back({first_of_layer_ + arc.from, arc.values, states + arc.to});
  }
  first_of_layer_ = states;
  states += next_width;
  require(states < kMostStates, "an automaton has too many states");
  starts.push_back(count_of(arcs));
}

void Sum::merge_terms() {
  std::ranges::sort(terms);
  auto end = terms.begin();
  for (auto next = terms.begin(); next != terms.end();) {
    Term merged{next->var, 0};
    for (; next != terms.end() && next->var == merged.var; ++next) merged.weight += next->weight;
    if (merged.weight) *end++ = merged;
  }
  terms.erase(end, terms.end());
}

Mask Problem::digits_of(std::span<const Var> cells) const {
  Mask digits = 0;
  for (Var cell : cells) digits |= alphabets[cell];
  return digits;
}

bool Problem::is_house(std::span<const Var> cells) const {
  return cells.size() > 2 && size_of(digits_of(cells)) == count_of(cells);
}

void normalise(Problem& problem) {
  for (Sum& sum : problem.sums) sum.merge_terms();
  for (auto& cells : problem.distincts) std::ranges::sort(cells);
}

void validate(const Problem& problem) {
  require(problem.alphabets.size() <= kMostVariables, "there are too many variables");
  const auto known = [&](Var var) {
    require(var >= 0 && var < count_of(problem.alphabets), "a constraint names no variable");
  };
  for (const auto& vars : problem.distincts) std::ranges::for_each(vars, known);
  for (const Sum& sum : problem.sums) {
    std::int64_t room = kMostWeight;
    for (const auto [var, weight] : sum.terms) {
      known(var);
      require(-room <= weight && weight <= room, "a sum's weights are too large");
      room -= std::max(weight, -weight);
    }
  }
  for (const Pair& pair : problem.pairs) {
    known(pair.a);
    known(pair.b);
  }
  for (const auto& [vars, layers] : problem.automata) {
    std::ranges::for_each(vars, known);
    require(count_of(vars) == layers->length(), "an automaton needs one layer a variable");
  }
  for (const auto& [vars, ends, value] : problem.connections) {
    std::ranges::for_each(vars, known);
    require(vars.size() == ends.size(), "each edge needs its two ends");
    require(value >= 0 && value < kValues, "a colour is out of range");
    for (const auto& nodes : ends) {
      for (int node : nodes) require(node >= 0 && node < kMostVariables, "a node is out of range");
    }
  }
}

}  // namespace gridwright::search
