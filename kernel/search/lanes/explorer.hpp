// Depth-first search of sixteen parts of the tree at once.
//
// On a small, tight board nearly every constraint has to run at every node, so running them all,
// without branches and for sixteen nodes together, is many times cheaper than running the few that
// were woken. Nothing is learnt but where the conflicts lie. A lane that guesses leaves the other
// branch on a stack, and a lane that fails takes the newest from there.
#pragma once

#include <vector>

#include "search/lanes/grids.hpp"
#include "search/outcome.hpp"

namespace gridwright::search::lanes {

class Explorer {
 public:
  Explorer(const Program& program, Sweep sweep, std::span<const Mask> domains, const Goal& goal);

  // One sweep, and what follows from it. False once the goal is met.
  bool step();

  const Outcome& outcome() const { return outcome_; }

 private:
  void restart();
  void refill(int lane);
  Literal choose(int lane) const;
  void branch(int lane);
  void record_failure(int lane);
  void record_solution(int lane);
  void update_costs();

  const Program& program_;
  Sweep sweep_;
  std::vector<Word> root_;
  Goal goal_;
  Grids grids_;
  Outcome outcome_;

  // Each entry is the domains, and then the variable and the value whose guess made it.
  std::vector<Word> stack_;
  Mask busy_ = 0;
  Row values_before_{}, guessed_{}, guessed_value_{};
  float value_weights_[kBits] = {};
  std::vector<float> weights_;
  std::uint64_t sweeps_ = 0, next_restart_;
};

}  // namespace gridwright::search::lanes
