// One search: decide, propagate, learn from each conflict, and restart now and then.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "search/learning.hpp"
#include "search/propagation.hpp"

namespace gridwright::search {

struct Options {
  std::optional<std::uint64_t> seed;
  std::uint64_t budget = std::numeric_limits<std::uint64_t>::max();  // in decisions
  std::function<bool()> interrupted = [] { return false; };
};

struct Outcome {
  std::uint64_t count = 0;
  std::vector<std::vector<int>> solutions;
  bool complete = false;  // the count is of all solutions
  std::uint64_t nodes = 0;
};

struct Candidates {
  std::vector<Mask> seen;  // the values that some solution was found to have
  bool complete = false;
};

// Each of the public functions may be called once, and only one of them.
class Solver {
 public:
  Solver(const Network& network, std::vector<Mask> domains, Options options);

  std::optional<std::vector<Mask>> propagate();
  Outcome count(std::uint64_t limit, std::uint64_t keep);
  Candidates candidates();

 private:
  enum Event { kSolved, kExhausted, kRefuted, kStopped };

  Event search(std::optional<Literal> assumption = {});
  bool recover();
  bool leave(int level);
  bool exclude_solution();
  void backtrack(int level);

  const Network& network_;
  Options options_;
  State state_;
  Clauses clauses_;
  Propagation propagation_;
  Branching branching_;
  Learning learning_;

  // Levels to this one record which solutions have been counted, so no leap may pass it.
  int floor_ = 0;
  std::uint64_t nodes_ = 0, steps_ = 0, conflicts_ = 0;
  std::uint64_t restarts_ = 0, next_restart_;
  int most_clauses_;
};

}  // namespace gridwright::search
