// Chooses the propagators for a problem.
//
// Which cells must differ is gathered from every constraint first. So a KenKen cage within a row
// or the shaft of an arrow within a box gets the strength of a killer cage.
#include <algorithm>
#include <map>

#include "search/constraints.hpp"

namespace gridwright::search {
namespace {

// No valid sum reaches this, and adding any valid sum to it does not overflow.
constexpr std::int64_t kOutOfReach = std::int64_t{1} << 60;

class Compiler {
 public:
  explicit Compiler(const Problem& problem)
      : problem_(problem), marks_(problem.alphabets.size(), 0) {
    network_.alphabets = problem.alphabets;
    network_.stated = count_of(problem.alphabets);
  }

  Network run() && {
    find_peers();
    if (network_.impossible) return std::move(network_);
    for (const Pair& pair : problem_.pairs) add_pair(pair);
    for (const Sum& sum : problem_.sums) add_sum(sum);
    for (const auto& cells : problem_.distincts) add_group(cells);
    for (const Automaton& automaton : problem_.automata) add_automaton(network_, automaton);
    for (const Connected& connected : problem_.connections) add_connected(network_, connected);
    const int variables = count_of(network_.alphabets);
    for (int var = network_.stated; var < variables; ++var) network_.peers.close();
    network_.links.sort(variables);
    network_.listeners.sort(variables);
    return std::move(network_);
  }

 private:
  void find_peers() {
    std::vector<bool> table_differs;
    for (const Table& table : problem_.tables) {
      Mask same = 0;
      for (int value = 0; value < kValues; ++value) same |= table[value] & bit(value);
      table_differs.push_back(!same);
    }
    Lists<std::span<const Var>> groups;
    for (const auto& cells : problem_.distincts) {
      for (Var cell : cells) {
        network_.impossible |= marks_[cell]++ > 0;
        groups.add(cell, cells);
      }
      for (Var cell : cells) marks_[cell] = 0;
      network_.impossible |= count_of(cells) > size_of(digits_of(cells));
    }
    if (network_.impossible) return;
    for (const Pair& pair : problem_.pairs) {
      if (!table_differs[pair.table]) continue;
      groups.add(pair.a, {&pair.b, 1});
      groups.add(pair.b, {&pair.a, 1});
    }
    groups.sort(network_.stated);
    std::vector<Var> listed_for(network_.stated, kNoVar);
    for (Var var = 0; var < network_.stated; ++var) {
      listed_for[var] = var;
      for (const auto cells : groups[var]) {
        for (Var cell : cells) {
          if (std::exchange(listed_for[cell], var) != var) network_.peers.items.push_back(cell);
        }
      }
      network_.peers.close();
    }
  }

  void add_pair(const Pair& pair) {
    const auto peers = network_.peers[pair.a];
    const bool differ = std::ranges::find(peers, pair.b) != peers.end();
    const auto [entry, fresh] =
        table_places_.try_emplace({pair.table, differ}, count_of(network_.tables));
    if (fresh) {
      Table forward = problem_.tables[pair.table], backward{};
      for (int a = 0; a < kValues; ++a) {
        if (differ) forward[a] &= ~bit(a);
        for (int b : Values{forward[a]}) backward[b] |= bit(a);
      }
      network_.tables.push_back(forward);
      network_.tables.push_back(backward);
    }
    network_.links.add(pair.a, {pair.a, pair.b, entry->second});
    network_.links.add(pair.b, {pair.b, pair.a, entry->second + 1});
  }

  void add_group(std::span<const Var> cells) {
    if (cells.size() < 3) return;
    add_distinct(network_, cells);
    const Mask digits = digits_of(cells);
    if (size_of(digits) == count_of(cells))
      add_pointing(network_, cells, {{digits}}, onlookers(cells));
  }

  void add_sum(const Sum& sum) {
    const std::vector<Group> groups = split(sum.terms);
    const std::int64_t total = std::clamp(sum.total, -kOutOfReach, kOutOfReach);
    if (groups.size() == 1 && total % groups[0].weight == 0) {
      const auto& [weight, cells] = groups[0];
      Combinations combinations;
      if (find_combinations(digits_of(cells), count_of(cells), total / weight, combinations.sets)) {
        combinations.choice = network_.add_variable(below(count_of(combinations.sets)));
        add_cage(network_, cells, combinations);
        add_pointing(network_, cells, combinations, onlookers(cells));
        return;
      }
    }
    add_linear(network_, groups, total);
  }

  // Merges repeated variables, and puts each in the first group whose cells it all sees.
  std::vector<Group> split(std::vector<Term> terms) {
    std::ranges::sort(terms, {}, &Term::var);
    std::vector<Group> groups;
    for (std::size_t i = 0; i < terms.size();) {
      const Var var = terms[i].var;
      std::int64_t weight = 0;
      for (; i < terms.size() && terms[i].var == var; ++i) weight += terms[i].weight;
      if (!weight) continue;
      for (Var peer : network_.peers[var]) marks_[peer] = 1;
      auto home = std::ranges::find_if(groups, [&](const Group& group) {
        return group.weight == weight && count_of(group.cells) < kValues &&
               std::ranges::all_of(group.cells, [&](Var cell) { return marks_[cell]; });
      });
      for (Var peer : network_.peers[var]) marks_[peer] = 0;
      if (home == groups.end()) home = groups.insert(home, {weight, {}});
      home->cells.push_back(var);
    }
    return groups;
  }

  std::vector<Onlooker> onlookers(std::span<const Var> cells) {
    for (int i = 0; i < count_of(cells); ++i) {
      for (Var peer : network_.peers[cells[i]]) marks_[peer] |= bit(i);
    }
    for (Var cell : cells) marks_[cell] = 0;
    std::vector<Onlooker> found;
    for (Var cell : cells) {
      for (Var peer : network_.peers[cell]) {
        if (several(marks_[peer])) found.push_back({marks_[peer], peer});
        marks_[peer] = 0;
      }
    }
    return found;
  }

  Mask digits_of(std::span<const Var> cells) const {
    Mask digits = 0;
    for (Var cell : cells) digits |= problem_.alphabets[cell];
    return digits;
  }

  const Problem& problem_;
  Network network_;
  std::vector<Mask> marks_;  // all zero between uses
  std::map<std::pair<int, bool>, int> table_places_;
};

}  // namespace

Network compile(const Problem& problem) { return Compiler(problem).run(); }

}  // namespace gridwright::search
