#include "search/plan.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "search/cliques.hpp"
#include "search/combinations.hpp"

namespace gridwright::search {
namespace {

// No valid sum reaches this, and adding any valid sum to it does not overflow.
constexpr std::int64_t kOutOfReach = std::int64_t{1} << 60;

}  // namespace

Plan::Plan(const Problem& problem, std::span<const Sum> implied)
    : problem(problem), peers(problem) {
  if (peers.impossible()) return;
  units.reserve(problem.sums.size() + implied.size() + 32);
  std::vector<bool> in_unit(problem.distincts.size());
  for (const Sum& sum : problem.sums) {
    if (!add_sum(sum)) continue;
    // A cage does all that the Distinct on the same cells would.
    const std::vector<Var>& cells = units.back().cells;
    for (int index : peers.distincts_with(cells[0])) {
      if (problem.distincts[index] == cells) in_unit[index] = true;
    }
  }
  for (const Sum& sum : implied) add_sum(sum);
  for (const Automaton& automaton : problem.automata) automata.push_back(&automaton);
  std::vector<bool> covered(problem.pairs.size());
  const auto may_be_clique = [&](const auto& cells) {
    return cells.size() > 2 && !problem.is_house(cells);
  };
  if (covered.size() > 2 && std::ranges::any_of(problem.distincts, may_be_clique))
    add_cliques(in_unit, covered);
  add_pairs(covered);
  for (int index = 0; index < count_of(in_unit); ++index) {
    if (in_unit[index]) continue;
    const std::vector<Var>& cells = problem.distincts[index];
    if (problem.is_house(cells)) {
      units.push_back({cells, {problem.digits_of(cells)}, true, peers.onlookers(cells)});
    } else {
      loose.emplace_back(cells);
    }
  }
}

// Marks the Distincts that become cages, and the pairs that those cages cover.
void Plan::add_cliques(std::vector<bool>& in_unit, std::vector<bool>& covered) {
  Lists<int> pairs_from;
  for (int index = 0; index < count_of(covered); ++index)
    pairs_from.add(problem.pairs[index].a, index);
  pairs_from.sort(count_of(problem.alphabets));
  for (int index = 0; index < count_of(in_unit); ++index) {
    const std::vector<Var>& cells = problem.distincts[index];
    const int size = count_of(cells);
    if (size < 3 || problem.is_house(cells)) continue;
    // By table, the pairs within the cells, and by position the others that each is paired with.
    std::map<int, std::pair<std::vector<int>, std::array<Mask, kValues>>> found;
    for (int i = 0; i < size; ++i) {
      for (int pair : pairs_from[cells[i]]) {
        const auto j =
            static_cast<int>(std::ranges::find(cells, problem.pairs[pair].b) - cells.begin());
        if (j == size || j == i) continue;
        auto& [pairs, partners] = found[problem.pairs[pair].table];
        pairs.push_back(pair);
        partners[i] |= bit(j);
        partners[j] |= bit(i);
      }
    }
    for (const auto& [table, within] : found) {
      const auto meets_all = [&](Mask partners) { return size_of(partners) == size - 1; };
      std::vector<Mask> sets;
      if (std::ranges::count_if(within.second, meets_all) < size ||
          !find_cliques(problem.tables[table], problem.digits_of(cells), size, sets)) {
        continue;
      }
      in_unit[index] = true;
      for (int pair : within.first) covered[pair] = true;
      std::erase_if(automata, [&](const Automaton* automaton) {
        const auto accepted = [&](Mask set) {
          return accepts_every_order(*automaton->layers, set);
        };
        return std::ranges::is_permutation(automaton->vars, cells) &&
               std::ranges::all_of(sets, accepted);
      });
      units.push_back({cells, std::move(sets), false, peers.onlookers(cells)});
    }
  }
}

void Plan::add_pairs(const std::vector<bool>& covered) {
  // By table, where it lies as it is, and where without equal values.
  std::vector<std::array<int, 2>> places(problem.tables.size(), {-1, -1});
  links.reserve(2 * covered.size());
  tables.reserve(2 * places.size());
  for (int index = 0; index < count_of(covered); ++index) {
    if (covered[index]) continue;
    const auto [a, b, table] = problem.pairs[index];
    const bool differ = peers.differ(a, b);
    int& place = places[table][differ];
    if (place < 0) {
      place = count_of(tables);
      Table forward = problem.tables[table], backward{};
      for (int value = 0; value < kValues; ++value) {
        if (differ) forward[value] &= ~bit(value);
        for (int partner : Values{forward[value]}) backward[partner] |= bit(value);
      }
      tables.push_back(forward);
      tables.push_back(backward);
    }
    links.push_back({a, b, place});
    links.push_back({b, a, place + 1});
  }
}

// True if the sum became a cage.
bool Plan::add_sum(const Sum& sum) {
  std::vector<Group> groups = peers.split(sum.terms);
  const std::int64_t total = std::clamp(sum.total, -kOutOfReach, kOutOfReach);
  if (groups.size() == 1 && total % groups[0].weight == 0) {
    auto& [weight, cells] = groups[0];
    std::vector<Mask> sets;
    if (find_combinations(problem.digits_of(cells), count_of(cells), total / weight, sets)) {
      std::vector<Onlooker> onlookers = peers.onlookers(cells);
      units.push_back({std::move(cells), std::move(sets), false, std::move(onlookers)});
      return true;
    }
  }
  linears.push_back({std::move(groups), total});
  return false;
}

}  // namespace gridwright::search
