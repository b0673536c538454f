// Filtering a small clue by going through its fillings one by one.

#include <array>

#include "common/random.hpp"
#include "logic/filter.hpp"
#include "logic/terms.hpp"

namespace gridwright::logic {
namespace {

constexpr long long kMostFillings = 20'000;
constexpr int kMostListedCells = 32;

// Adding these up names a filling whatever its order. It only ever feeds a rating.
const std::array<std::uint64_t, kValues> kSalts = [] {
  std::array<std::uint64_t, kValues> salts;
  Random random(1);
  for (auto& salt : salts) salt = random.next();
  return salts;
}();

}  // namespace

bool Filter::fillings(const Clue& clue, const std::vector<Mask>& domains, std::vector<Mask>& rows) {
  rows.clear();
  load(clue, domains);
  if (!fit_.possible || !few_fillings()) return false;
  rows_ = &rows;
  by_listing(clue);
  rows_ = nullptr;
  return !rows.empty();
}

bool Filter::few_fillings() const {
  long long product = 1;
  for (int i : open_) {
    if ((product *= count(asked_[i])) > kMostFillings) return false;
  }
  return length(asked_) <= kMostListedCells;
}

void Filter::by_listing(const Clue& clue) {
  const int size = length(clue.cells);
  chosen_.resize(size);
  rivals_.assign(2 * size, 0);
  for (int i = 0; clue.has_peers && i < length(open_); ++i) {
    for (int j = 0; j < i; ++j) {
      const int a = clue.cells[open_[i]], b = clue.cells[open_[j]];
      if (a == b || model_.sees(a, b)) rivals_[2 * open_[i] + (a == b)] |= bit(open_[j]);
    }
  }
  least_.assign(size + 1, 0);
  most_.assign(size + 1, 0);
  for (int i = size - 1; clue.form == Form::sum && i >= 0; --i) {
    least_[i] = least_[i + 1] + least_term(clue.weights[i], asked_[i]);
    most_[i] = most_[i + 1] + most_term(clue.weights[i], asked_[i]);
  }
  fit_.kept.assign(size, 0);
  fit_.required = ~Mask{0};
  met_.clear();
  list(clue, 0, clue.form == Form::sum ? clue.total : 0);
  fit_.combinations = length(met_);
  fit_.possible = !met_.empty();
}

// The state is what is left of a sum, an automaton's state, or a pair's first value.
void Filter::list(const Clue& clue, int index, long long state) {
  if (index == length(chosen_)) {
    if (state == (clue.layers ? clue.layers->states - 1 : 0)) record();
    return;
  }
  Mask values = asked_[index];
  for (int rival : each(rivals_[2 * index])) values &= ~chosen_[rival];
  for (int twin : each(rivals_[2 * index + 1])) values &= chosen_[twin];
  const auto descend = [&](int value, long long next) {
    chosen_[index] = bit(value);
    list(clue, index + 1, next);
  };
  if (clue.form == Form::sum) {
    for (int value : each(values)) {
      const long long left = state - clue.weights[index] * value;
      if (least_[index + 1] <= left && left <= most_[index + 1]) descend(value, left);
    }
  } else if (clue.form == Form::pair) {
    for (int value : each(index ? values & clue.allowed[state] : values)) {
      descend(value, index ? 0 : value);
    }
  } else {
    const auto arcs = (*clue.layers)[index];
    auto arc = std::ranges::lower_bound(arcs, state, {}, &Arc::from);
    for (; arc != arcs.end() && arc->from == state; ++arc) {
      for (int value : each(values & arc->values)) descend(value, arc->to);
    }
  }
}

void Filter::record() {
  for (int i = 0; i < length(chosen_); ++i) fit_.kept[i] |= chosen_[i];
  Mask held = 0;
  std::uint64_t way = 0;
  for (int i : open_) {
    held |= chosen_[i];
    way += kSalts[lowest(chosen_[i])];
  }
  fit_.required &= held;
  if (length(met_) < kManyWays && std::ranges::find(met_, way) == met_.end()) {
    met_.push_back(way);
    std::uint64_t packed = 0;
    for (int i : open_) packed = packed << 5 | lowest(chosen_[i]);
    if (length(open_) <= kMostArrangedCells) fit_.ways.push_back(static_cast<long long>(packed));
  }
  if (rows_) rows_->insert(rows_->end(), chosen_.begin(), chosen_.end());
}

}  // namespace gridwright::logic
