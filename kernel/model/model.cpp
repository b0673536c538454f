#include "model/model.hpp"

#include <algorithm>

namespace gridwright {
namespace {

constexpr int kMostStates = 1 << 24;
constexpr std::int64_t kMostWeight = std::int64_t{1} << 52;
// No valid sum reaches this, and adding any valid sum to it does not overflow.
constexpr std::int64_t kOutOfReach = std::int64_t{1} << 60;

bool all_below(std::span<const int> numbers, int bound) {
  return std::ranges::all_of(numbers, [&](int number) { return 0 <= number && number < bound; });
}

gw_error unless(bool valid, gw_error complaint) { return valid ? nullptr : complaint; }

}  // namespace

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

Mask Model::digits_of(std::span<const Var> cells) const {
  Mask digits = 0;
  for (Var cell : cells) digits |= alphabets[cell];
  return digits;
}

bool Model::is_house(std::span<const Var> cells) const {
  return cells.size() > 2 && size_of(digits_of(cells)) == count_of(cells);
}

gw_error Model::check_variables(std::span<const Var> vars) const {
  return unless(all_below(vars, count_of(alphabets)), "a variable does not exist");
}

gw_error Model::check_domains(std::span<const Mask> domains) const {
  const auto within = [](Mask domain, Mask widest) { return !(domain & ~widest); };
  return unless(std::ranges::equal(domains, alphabets, within),
                "each variable needs one domain, with no value outside its alphabet");
}

gw_error Model::prepare(Distinct& distinct) const {
  std::ranges::sort(distinct.vars);
  return check_variables(distinct.vars);
}

gw_error Model::prepare(Restriction& restriction) const {
  return check_variables({&restriction.var, 1});
}

gw_error Model::prepare(Sum& sum) const {
  std::int64_t room = kMostWeight;
  for (const auto& [var, weight] : sum.terms) {
    if (gw_error error = check_variables({&var, 1})) return error;
    if (weight < -room || weight > room) return "a sum's weights are too large";
    room -= std::max(weight, -weight);
  }
  sum.merge_terms();
  sum.total = std::clamp(sum.total, -kOutOfReach, kOutOfReach);
  return nullptr;
}

gw_error Model::prepare(Pair& pair) const {
  if (pair.a == pair.b) return "a pair needs two variables";
  if (pair.table < 0 || pair.table >= count_of(tables)) return "a table does not exist";
  return check_variables(std::array{pair.a, pair.b});
}

gw_error Model::prepare(Automaton& automaton) const {
  if (!automaton.layers) return "a machine does not exist";
  if (count_of(automaton.vars) != automaton.layers->length()) {
    return "an automaton needs one layer for each variable";
  }
  return check_variables(automaton.vars);
}

gw_error Model::prepare(Connected& connected) const {
  const auto are_nodes = [](std::span<const int> nodes) {
    return all_below(nodes, kMostVariables);
  };
  if (connected.value < 0 || connected.value >= kValues) return "a colour is out of range";
  if (!are_nodes(connected.anchors) || !std::ranges::all_of(connected.ends, are_nodes)) {
    return "a node is out of range";
  }
  return check_variables(connected.vars);
}

gw_error Model::prepare(LatinGrid& grid) const {
  const int lines = count_of(distincts);
  return unless(all_below(grid.rows, lines) && all_below(grid.columns, lines),
                "a grid's line is no Distinct");
}

gw_error Model::add_machine(std::span<const gw_arc> arcs, std::span<const int> layer_sizes) {
  if (layer_sizes.empty()) return "a machine needs a layer";
  Layers layers;
  layers.arcs.reserve(arcs.size());
  layers.starts.reserve(layer_sizes.size() + 1);
  int first_state = 0;
  for (const int& size : layer_sizes) {
    if (size < 0 || size > count_of(arcs)) return "a machine lacks arcs";
    const bool last = &size == &layer_sizes.back();
    int next_width = 1, state = 0;
    Mask taken = 0;
    for (const auto [from, values, to] : arcs.first(size)) {
      if (to < 0 || to >= kMostStates) return "a state is out of range";
      if (from < state) return "arcs must be in order of the state that they leave";
      if (from > state) state = from, taken = 0;
      if (taken & values) return "a state has two arcs for one value";
      taken |= values;
      if (from >= layers.states - first_state || (last && to != 0)) continue;
      next_width = std::max(next_width, to + 1);
      layers.arcs.push_back({first_state + from, values, layers.states + to});
    }
    arcs = arcs.subspan(size);
    first_state = layers.states;
    layers.states += next_width;
    if (layers.states >= kMostStates) return "a machine has too many states";
    layers.starts.push_back(count_of(layers.arcs));
  }
  machines.push_back(std::move(layers));
  return nullptr;
}

void Model::renumber_grids_without(int index) {
  std::erase_if(grids, [&](const LatinGrid& grid) {
    return std::ranges::count(grid.rows, index) || std::ranges::count(grid.columns, index);
  });
  for (auto& [rows, columns] : grids) {
    for (int& row : rows) row -= row > index;
    for (int& column : columns) column -= column > index;
  }
}

}  // namespace gridwright
