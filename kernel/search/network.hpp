// A problem compiled for search. It never changes, so threads may share it.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "search/lists.hpp"
#include "search/problem.hpp"
#include "search/propagator.hpp"

namespace gridwright::search {

// One direction of a Pair.
struct Link {
  Var from, to;
  int table;
};

struct Network {
  Network() = default;
  Network(Network&&) = default;

  // The problem's variables come first. The rest are the compiler's, and the first fix them.
  std::vector<Mask> alphabets;
  int stated = 0;
  bool impossible = false;

  Lists<Var> peers;  // the variables that must differ from each
  Lists<Link> links;
  std::vector<Table> tables;
  std::vector<std::unique_ptr<Propagator>> propagators;
  std::vector<Cost> costs;
  Lists<int> listeners;  // the propagators to wake when a variable changes

  Var add_variable(Mask alphabet) {
    alphabets.push_back(alphabet);
    return count_of(alphabets) - 1;
  }

  void add(std::unique_ptr<Propagator> propagator, Cost cost, std::span<const Var> vars,
           Var also = kNoVar) {
    propagator->id = count_of(propagators);
    for (Var var : vars) listeners.add(var, propagator->id);
    if (also != kNoVar) listeners.add(also, propagator->id);
    propagators.push_back(std::move(propagator));
    costs.push_back(cost);
  }
};

Network compile(const Problem& problem);

}  // namespace gridwright::search
