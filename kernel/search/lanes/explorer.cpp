#include "search/lanes/explorer.hpp"

#include <algorithm>
#include <cmath>

namespace gridwright::search::lanes {
namespace {

// Early guesses shape the whole tree and are made knowing least, so the search starts again, ever
// more seldom, until it has a solution.
constexpr std::uint64_t kFirstRestart = 150, kRestartGrowth = 4;
// A lane guesses once a sweep takes no more values than this: the last few are not worth a sweep.
constexpr int kLittleProgress = 16;
constexpr std::uint64_t kSweepsBetweenCosts = 4;
// A failure adds 1 to the weights of its constraint's cells in all, and this to the cell guessed.
constexpr float kGuessWeight = 0.3f;
constexpr float kFirstWeight = 5, kFading = 0.9999f, kLeastWeight = 1e-3f;

}  // namespace

Explorer::Explorer(const Program& program, Sweep sweep, std::span<const Mask> domains,
                   const Goal& goal)
    : program_(program),
      sweep_(sweep),
      goal_(goal),
      grids_(program),
      weights_(program.variables),
      next_restart_(kFirstRestart) {
  for (int var = 0; var < program.variables; ++var)
    root_.push_back(static_cast<Word>(domains[var]));
  root_.resize(root_.size() + 2);
  // Until there are conflicts to go by, short constraints are the likeliest to cause them.
  for (Range scope : program.scopes) {
    const float size = static_cast<float>(scope.end - scope.begin);
    for (Cell cell : scope.of(program.cells)) weights_[cell] += kFirstWeight / (size * size);
  }
  update_costs();
  restart();
}

void Explorer::restart() {
  stack_ = root_;
  busy_ = 0;
}

bool Explorer::step() {
  if (++sweeps_ == next_restart_ && outcome_.count == 0) {
    next_restart_ *= kRestartGrowth;
    restart();
  }
  if (sweeps_ % kSweepsBetweenCosts == 0) update_costs();
  for (int lane : Values{below(kLanes) & ~busy_}) {
    if (!stack_.empty()) refill(lane);
  }
  sweep_(program_, grids_);
  for (int lane : Values{busy_}) {
    const int progress = values_before_.lanes[lane] - grids_.values.lanes[lane];
    values_before_.lanes[lane] = grids_.values.lanes[lane];
    if (grids_.culprit.lanes[lane] != kNone) {
      record_failure(lane);
    } else if (grids_.choice.lanes[lane] != kNone) {
      if (progress <= kLittleProgress) branch(lane);
    } else if (progress == 0) {
      record_solution(lane);
      if (outcome_.count == goal_.limit) return false;
    }
  }
  outcome_.complete = !busy_ && stack_.empty();
  return !outcome_.complete;
}

void Explorer::refill(int lane) {
  const Word* const entry = &stack_[stack_.size() - root_.size()];
  Row* const domains = grids_.domains.data();
  for (int var = 0, end = program_.variables; var < end; ++var)
    domains[var].lanes[lane] = entry[var];
  guessed_.lanes[lane] = entry[program_.variables];
  guessed_value_.lanes[lane] = stack_.back();
  stack_.resize(stack_.size() - root_.size());
  values_before_.lanes[lane] = kNone;
  busy_ |= bit(lane);
}

// The cheapest cell for its number of values, unless a digit with two places is much cheaper.
Literal Explorer::choose(int lane) const {
  const auto domain = [&](int cell) -> Mask { return grids_.domains[cell].lanes[lane]; };
  const auto hottest = [&](Mask values) {
    int best = lowest(values);
    for (int value : Values{values}) {
      if (value_weights_[value] > value_weights_[best]) best = value;
    }
    return bit(best);
  };
  Literal best{grids_.choice.lanes[lane], domain(grids_.choice.lanes[lane])};
  int best_score = size_of(best.mask) * grids_.costs[best.var] * 3 / 4;
  for (int unit = 0, end = size_of(best.mask) > 2 ? count_of(program_.units) : 0; unit < end;
       ++unit) {
    const Mask twins = grids_.twins[unit].lanes[lane];
    if (!twins) continue;
    for (Cell cell : program_.units[unit].cells.of(program_.cells)) {
      const int score = 2 * grids_.costs[cell];
      if (score >= best_score || !(domain(cell) & twins) || !several(domain(cell))) continue;
      best = {cell, domain(cell) & twins};
      best_score = score;
    }
  }
  return {best.var, hottest(best.mask)};
}

void Explorer::branch(int lane) {
  ++outcome_.nodes;
  const auto [chosen, value] = choose(lane);
  guessed_.lanes[lane] = static_cast<Word>(chosen);
  guessed_value_.lanes[lane] = static_cast<Word>(lowest(value));
  Word& domain = grids_.domains[chosen].lanes[lane];
  const Mask rest = domain & ~value;
  stack_.resize(stack_.size() + root_.size());
  Word* const entry = &stack_[stack_.size() - root_.size()];
  const Row* const domains = grids_.domains.data();
  for (int var = 0, end = program_.variables; var < end; ++var)
    entry[var] = domains[var].lanes[lane];
  entry[chosen] = static_cast<Word>(rest);
  entry[program_.variables] = guessed_.lanes[lane];
  stack_.back() = guessed_value_.lanes[lane];
  domain &= ~rest;
  values_before_.lanes[lane] -= size_of(rest);
}

void Explorer::record_failure(int lane) {
  busy_ &= ~bit(lane);
  weights_[guessed_.lanes[lane]] += kGuessWeight;
  value_weights_[guessed_value_.lanes[lane]] += 1;
  const int culprit = grids_.culprit.lanes[lane];
  if (culprit == count_of(program_.scopes)) return;
  const auto scope = program_.scopes[culprit].of(program_.cells);
  const float share = 1 / static_cast<float>(scope.size());
  for (Cell cell : scope) weights_[cell] += share;
}

void Explorer::record_solution(int lane) {
  busy_ &= ~bit(lane);
  if (outcome_.count++ >= goal_.keep) return;
  auto& solution = outcome_.solutions.emplace_back();
  for (const Row& domain : grids_.domains) solution.push_back(lowest(domain.lanes[lane]));
}

void Explorer::update_costs() {
  constexpr float kLeastCost = 32, kMostCost = kNone / kBits - 1;
  for (float& weight : value_weights_) weight = weight * kFading + kLeastWeight;
  float heaviest = 1;
  for (float& weight : weights_)
    heaviest = std::max(heaviest, weight = weight * kFading + kLeastWeight);
  for (int var = 0; var < program_.variables; ++var) {
    const float lightness = std::sqrt(heaviest / weights_[var]);
    grids_.costs[var] = static_cast<Word>(std::min(kMostCost, kLeastCost * lightness));
  }
}

}  // namespace gridwright::search::lanes
