// A model recast in the strongest forms that the kernel has. Both searches are built from it.
#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"
#include "search/lists.hpp"
#include "search/peers.hpp"

namespace gridwright::search {

// Distinct cells that hold one of a few sets of digits: a cage, or a house with its one set.
struct Unit {
  std::vector<Var> cells;
  std::vector<Mask> sets;
  bool is_house = false;
  std::vector<Onlooker> onlookers;
};

struct Linear {
  std::vector<Group> groups;
  std::int64_t total;
};

// One direction of a Pair.
struct Link {
  Var from, to;
  int table;
};

struct Plan {
  // `implied` holds sums that follow from the model, to be enforced beside its own.
  Plan(const Model& model, std::span<const Sum> implied = {});

  const Model& model;
  Peers peers;
  std::vector<Unit> units;
  std::vector<std::span<const Var>> loose;  // distinct cells that make no unit
  std::vector<Linear> linears;
  std::vector<Link> links;
  std::vector<Table> tables;
  std::vector<const Automaton*> automata;

 private:
  void add_pairs(const std::vector<bool>& covered);
  void add_cliques(std::vector<bool>& in_unit, std::vector<bool>& covered);
  bool add_sum(const Sum& sum);
};

}  // namespace gridwright::search
