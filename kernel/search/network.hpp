// A plan as propagators, for the learning search. It never changes, so threads may share it.
// It points into the plan's model, which must outlive it.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "search/plan.hpp"
#include "search/propagator.hpp"

namespace gridwright::search {

struct Network {
  explicit Network(Plan plan);

  void add(std::unique_ptr<Propagator> propagator, Cost cost, std::span<const Var> vars,
           Var also = kNoVar);

  // The model's own variables come first. Each of the rest picks a cage's set of digits.
  std::vector<Mask> alphabets;
  int stated;
  bool impossible;

  Lists<Var> peers;
  Lists<Link> links;
  std::vector<Table> tables;
  std::vector<std::unique_ptr<Propagator>> propagators;
  std::vector<Cost> costs;
  Lists<int> listeners;  // the propagators to wake when a variable changes

 private:
  std::vector<Unit> units_;  // propagators point into these
};

// Each of these adds one kind of propagator, and lives in the file of its name.
void add_distinct(Network& network, std::span<const Var> cells);
void add_cage(Network& network, const Unit& cage, Var choice);
void add_pointing(Network& network, const Unit& unit, Var choice);
void add_linear(Network& network, const Linear& linear);
void add_automaton(Network& network, const Automaton& automaton);
void add_connected(Network& network, const Connected& connected);

}  // namespace gridwright::search
