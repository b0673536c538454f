// Chooses what to try next: the variable with the most part in recent conflicts for its number
// of values. That keeps the search where the puzzle is tight.
#pragma once

#include <optional>
#include <vector>

#include "common/random.hpp"
#include "search/network.hpp"

namespace gridwright::search {

class Branching {
 public:
  Branching(const Network& network, std::optional<std::uint64_t> seed)
      : activity_(network.alphabets.size(), 1), preferred_(network.alphabets.size(), kAll) {
    if (seed) random_.emplace(*seed);
  }

  void reward(Var var) { activity_[var] += reward_; }

  // Raising later rewards comes to the same as fading all earlier ones.
  void age() {
    reward_ *= 1.05;
    if (reward_ < 1e100) return;
    for (double& activity : activity_) activity = activity * 1e-100 + 1e-100;
    reward_ *= 1e-100;
  }

  void prefer(Var var, Mask values) { preferred_[var] = values; }

  // Has no variable if all are fixed.
  Literal choose(const State& state) {
    Var best = kNoVar;
    double best_score = 0;
    for (Var var = 0; var < count_of(activity_); ++var) {
      if (!several(state[var])) continue;
      const double score = activity_[var] / size_of(state[var]);
      if (score > best_score) {
        best = var;
        best_score = score;
      }
    }
    if (best == kNoVar) return {kNoVar, 0};
    Mask values = state[best] & preferred_[best] ? state[best] & preferred_[best] : state[best];
    if (random_) {
      for (auto skip = random_->below(size_of(values)); skip; --skip) values &= values - 1;
    }
    return {best, lowest_bit(values)};
  }

 private:
  std::vector<double> activity_;
  std::vector<Mask> preferred_;
  double reward_ = 1;
  std::optional<Random> random_;
};

}  // namespace gridwright::search
