// Chooses what to try next: the variable with the most part in recent conflicts for its number
// of values. That keeps the search where the puzzle is tight. It is given the value that it last
// had, so that what was already worked out elsewhere is found again without a conflict.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "common/random.hpp"
#include "search/state.hpp"

namespace gridwright::search {

class Branching {
 public:
  Branching(int variables, std::optional<std::uint64_t> seed)
      : activity_(variables, 1), preferred_(variables, kAll), blocks_(variables / kBlock + 1) {
    if (seed) random_.emplace(*seed);
  }

  void reward(Var var) {
    activity_[var] += reward_;
    blocks_[var / kBlock].stale = true;
  }

  // Raising later rewards comes to the same as fading all earlier ones.
  void age() {
    reward_ *= 1.03;
    if (reward_ < 1e100) return;
    for (double& activity : activity_) activity = activity * 1e-100 + 1e-100;
    for (Block& block : blocks_) block.stale = true;
    reward_ *= 1e-100;
  }

  void prefer(Var var, Mask values) { preferred_[var] = values; }

  // To be called before the trail is cut back to this length.
  void rewind(const State& state, int length) {
    for (int time = length; time < state.size(); ++time) {
      const Var var = state.change(time).var;
      preferred_[var] = several(state[var]) ? preferred_[var] : state[var];
      blocks_[var / kBlock].stale = true;
    }
    noted_ = std::min(noted_, length);
  }

  // Has no variable if all are fixed.
  Literal choose(const State& state) {
    for (; noted_ < state.size(); ++noted_) blocks_[state.change(noted_).var / kBlock].stale = true;
    Block best;
    for (int index = 0; index < count_of(blocks_); ++index) {
      if (blocks_[index].stale) blocks_[index] = survey(state, index);
      if (blocks_[index].score > best.score) best = blocks_[index];
    }
    if (best.var == kNoVar) return {kNoVar, 0};
    const Mask domain = state[best.var];
    Mask values = domain & preferred_[best.var] ? domain & preferred_[best.var] : domain;
    if (random_) {
      for (auto skip = random_->below(size_of(values)); skip; --skip) values &= values - 1;
    }
    return {best.var, lowest_bit(values)};
  }

 private:
  // On a large board a decision touches few blocks of variables, and only those are read again.
  static constexpr int kBlock = 128;

  struct Block {
    double score = 0;
    Var var = kNoVar;
    bool stale = true;
  };

  Block survey(const State& state, int index) const {
    Block best{0, kNoVar, false};
    const Var end = std::min(count_of(activity_), (index + 1) * kBlock);
    for (Var var = index * kBlock; var < end; ++var) {
      if (!several(state[var])) continue;
      const double score = activity_[var] / size_of(state[var]);
      if (score > best.score) best = {score, var, false};
    }
    return best;
  }

  std::vector<double> activity_;
  std::vector<Mask> preferred_;
  std::vector<Block> blocks_;
  int noted_ = 0;  // how much of the trail has marked its blocks
  double reward_ = 1;
  std::optional<Random> random_;
};

}  // namespace gridwright::search
