// Each of these adds one kind of propagator, and lives in the file of its name.
#pragma once

#include <span>
#include <vector>

#include "search/network.hpp"

namespace gridwright::search {

// The sets of digits that a group of distinct cells may hold, and the variable that picks one.
// A house has one set and no variable.
struct Combinations {
  std::vector<Mask> sets;
  Var choice = kNoVar;
};

// A variable outside a group, and the positions in the group that it must differ from.
struct Onlooker {
  Mask sees;
  Var var;
};

// Cells of one weight that all differ.
struct Group {
  std::int64_t weight;
  std::vector<Var> cells;
};

// The sets of `size` digits with this total. False if there are more than a variable can number.
bool find_combinations(Mask digits, int size, std::int64_t total, std::vector<Mask>& sets);

void add_distinct(Network& network, std::span<const Var> cells);
void add_cage(Network& network, std::span<const Var> cells, const Combinations& combinations);
void add_pointing(Network& network, std::span<const Var> cells, const Combinations& combinations,
                  std::vector<Onlooker> onlookers);
void add_linear(Network& network, const std::vector<Group>& groups, std::int64_t total);
void add_automaton(Network& network, const Automaton& automaton);
void add_connected(Network& network, const Connected& connected);

}  // namespace gridwright::search
