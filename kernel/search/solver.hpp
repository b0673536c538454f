// One search: decide, propagate, learn from each conflict, and restart now and then.
#pragma once

#include <optional>
#include <vector>

#include "search/learning.hpp"
#include "search/outcome.hpp"
#include "search/propagation.hpp"

namespace gridwright::search {

class Solver {
 public:
  Solver(const Network& network, std::span<const Mask> domains, const Goal& goal, StopToken& stop);

  // What propagation alone leaves, if anything.
  std::optional<std::vector<Mask>> domains() const;

  // Goes on counting for about this many conflicts. False once there is no reason to call again.
  bool count(std::uint64_t conflicts);
  const Outcome& outcome() const { return outcome_; }
  // Other solutions often lie near one that is known.
  void lean_towards(const std::vector<int>& solution);
  void limit_nodes(std::uint64_t budget) { goal_.budget = budget; }

  // Not to be mixed with counting.
  Candidates candidates();

 private:
  enum Event { kSolved, kExhausted, kRefuted, kPaused, kStopped };

  Event search(std::optional<Literal> assumption = {});
  bool recover();
  bool leave(int level);
  bool exclude_solution();
  void backtrack(int level);

  const Network& network_;
  Goal goal_;
  StopToken& stop_;
  State state_;
  Clauses clauses_;
  Propagation propagation_;
  Branching branching_;
  Learning learning_;
  Outcome outcome_;

  // Levels to this one record which solutions have been counted, so no leap may pass it.
  int floor_ = 0;
  std::uint64_t conflicts_ = 0, pause_ = kEndless;
  std::uint64_t restarts_ = 0, next_restart_;
  int most_clauses_;
};

}  // namespace gridwright::search
