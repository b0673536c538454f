#include "logic/filter.hpp"

#include "logic/terms.hpp"

namespace gridwright::logic {
void Filter::load(const Clue& clue, const std::vector<Mask>& domains) {
  const int size = length(clue.cells);
  asked_.resize(size);
  open_.clear();
  fit_.possible = true;
  fit_.combinations = kManyWays;
  fit_.required = 0;
  fit_.ways.clear();
  for (int i = 0; i < size; ++i) {
    asked_[i] = domains[clue.cells[i]];
    fit_.possible &= asked_[i] != 0;
    if (several(asked_[i])) open_.push_back(i);
  }
  for (int i = 0; clue.has_peers && i < size; ++i) {
    const Mask decided = domains[clue.cells[i]];
    if (!single(decided)) continue;
    for (int j = 0; j < size; ++j) {
      if (!(asked_[j] & decided) || j == i) continue;
      if (clue.distinct || model_.sees(clue.cells[i], clue.cells[j])) asked_[j] &= ~decided;
      fit_.possible &= asked_[j] != 0;
    }
  }
  fit_.undecided = length(open_);
  fit_.kept = asked_;
}

const Fit& Filter::fit(const Clue& clue, const std::vector<Mask>& domains) {
  load(clue, domains);
  if (!fit_.possible) return fit_;
  if (clue.form == Form::connection) {
    fit_.possible = narrow_connection(clue, fit_.kept, true);
  } else if (clue.form == Form::restriction) {
    fit_.possible = (fit_.kept[0] &= clue.allowed[0]) != 0;
  } else if (clue.distinct && by_digit_sets(clue)) {
    return fit_;
  } else if (clue.form == Form::pair || (!model_.has(kPaths) && few_fillings())) {
    by_listing(clue);
  } else if (clue.form == Form::sum) {
    by_bounds(clue);
  } else {
    by_layers(clue);
  }
  return fit_;
}

const Fit& Filter::bounds(const Clue& clue, const std::vector<Mask>& domains) {
  load(clue, domains);
  if (fit_.possible) by_bounds(clue);
  return fit_;
}

const Fit& Filter::quick(int index, const std::vector<Mask>& domains) {
  const Clue& clue = model_.clues[index];
  const int size = length(clue.cells);
  if (size > kMemoCells) return fit(clue, domains);
  if (memos_.empty()) memos_.resize(1 << 12);
  std::uint64_t hash = index;
  for (int cell : clue.cells) hash = (hash * 0x9e3779b97f4a7c15 >> 7) + domains[cell];
  Memo& memo = memos_[hash * 0x9e3779b97f4a7c15 >> 52];
  bool same = memo.clue == index;
  for (int i = 0; same && i < size; ++i) same = memo.asked[i] == domains[clue.cells[i]];
  if (same) {
    fit_.possible = memo.possible;
    fit_.kept.assign(memo.kept, memo.kept + size);
    return fit_;
  }
  memo.clue = index;
  memo.possible = fit(clue, domains).possible;
  for (int i = 0; i < size; ++i) memo.asked[i] = domains[clue.cells[i]];
  std::ranges::copy(fit_.kept, memo.kept);
  return fit_;
}

void Filter::by_bounds(const Clue& clue) {
  long long least = 0, most = 0, left = clue.total;
  for (int i = 0; i < length(asked_); ++i) {
    least += least_term(clue.weights[i], asked_[i]);
    most += most_term(clue.weights[i], asked_[i]);
    if (single(asked_[i])) left -= lowest(asked_[i]);
  }
  fit_.possible = least <= clue.total && clue.total <= most;
  for (int i : open_) {
    const long long weight = clue.weights[i];
    long long low = clue.total - (most - most_term(weight, asked_[i]));
    long long high = clue.total - (least - least_term(weight, asked_[i]));
    if (clue.distinct && several(asked_[i])) {
      Mask offered = 0;
      int others = 0;
      for (int j : open_) {
        if (j != i && several(asked_[j])) offered |= asked_[j], ++others;
      }
      low = std::max(low, left - sum_of_highest(offered, others));
      high = std::min(high, left - sum_of_lowest(offered, others));
    }
    for (int value : each(asked_[i])) {
      if (weight * value < low || weight * value > high) fit_.kept[i] &= ~bit(value);
    }
    fit_.possible &= fit_.kept[i] != 0;
  }
}

void Filter::by_layers(const Clue& clue) {
  const auto domain_at = [&](int i) { return asked_[i]; };
  const auto keep = [&](int i, Mask supported) { return (fit_.kept[i] = supported) != 0; };
  fit_.possible = clue.layers->filter(reached_, domain_at, keep);
  if (!fit_.possible) std::ranges::fill(fit_.kept, 0);
}

}  // namespace gridwright::logic
