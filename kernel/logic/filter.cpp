#include "logic/filter.hpp"

#include <array>

#include "common/random.hpp"

namespace gridwright::logic {
namespace {

constexpr long long kMostFillings = 20'000;
constexpr int kMostListedCells = 32;
constexpr int kMostArrangedCells = 10;

long long sum_of_lowest(Mask values, int wanted) {
  long long total = 0;
  for (; wanted && values; --wanted, values &= values - 1) total += lowest(values);
  return total;
}

long long sum_of_highest(Mask values, int wanted) {
  long long total = 0;
  for (; wanted && values; --wanted, values ^= bit(highest(values))) total += highest(values);
  return total;
}

long long least_term(long long weight, Mask values) {
  return weight * (weight > 0 ? lowest(values) : highest(values));
}

long long most_term(long long weight, Mask values) { return -least_term(-weight, values); }

// Adding these up names a filling whatever its order. It only ever feeds a rating.
const std::array<std::uint64_t, kValues> kSalts = [] {
  std::array<std::uint64_t, kValues> salts;
  Random random(1);
  for (auto& salt : salts) salt = random.next();
  return salts;
}();

// Finds which cell can take which of as many digits, by the sets of digits used so far.
struct Arrangement {
  int cells;
  Mask offered[kMostArrangedCells] = {}, used[kMostArrangedCells] = {};
  signed char known[1 << kMostArrangedCells];

  bool completes(int cell, Mask taken) {
    if (cell == cells) return true;
    if (known[taken]) return known[taken] > 0;
    Mask good = 0;
    for (int digit : each(offered[cell] & ~taken)) {
      if (completes(cell + 1, taken | bit(digit))) good |= bit(digit);
    }
    used[cell] |= good;
    known[taken] = good ? 1 : -1;
    return good != 0;
  }
};

}  // namespace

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
  for (int i = 0; clue.tangled && i < size; ++i) {
    const Mask decided = domains[clue.cells[i]];
    if (!single(decided)) continue;
    for (int j = 0; j < size; ++j) {
      if (!(asked_[j] & decided) || j == i) continue;
      if (clue.distinct || model_.sees(clue.cells[i], clue.cells[j])) asked_[j] &= ~decided;
      fit_.possible &= asked_[j] != 0;
    }
  }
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
  } else if (clue.form == Form::pair || (!model_.paths && few_fillings())) {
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
  constexpr Mask kFromStart = 1, kToEnd = 2;
  const int size = length(clue.cells), width = clue.nodes;
  reached_.assign(static_cast<std::size_t>(size + 1) * width, 0);
  reached_[0] = kFromStart;
  for (int i = 0; i < size; ++i) {
    for (const Arc& arc : clue.layers[i]) {
      if (reached_[i * width + arc.from] && arc.values & asked_[i]) {
        reached_[(i + 1) * width + arc.to] = kFromStart;
      }
    }
  }
  reached_[size * width] |= kToEnd;
  for (int i = size - 1; i >= 0; --i) {
    fit_.kept[i] = 0;
    for (const Arc& arc : clue.layers[i]) {
      Mask& from = reached_[i * width + arc.from];
      if (from && arc.values & asked_[i] && reached_[(i + 1) * width + arc.to] & kToEnd) {
        from |= kToEnd;
        fit_.kept[i] |= arc.values & asked_[i];
      }
    }
    fit_.possible &= fit_.kept[i] != 0;
  }
}

void Filter::by_listing(const Clue& clue) {
  const int size = length(clue.cells);
  chosen_.resize(size);
  rivals_.assign(2 * size, 0);
  for (int i = 0; clue.tangled && i < length(open_); ++i) {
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
    if (state == 0) record();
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
      const long long left = state - static_cast<long long>(clue.weights[index]) * value;
      if (least_[index + 1] <= left && left <= most_[index + 1]) descend(value, left);
    }
  } else if (clue.form == Form::pair) {
    for (int value : each(index ? values & clue.allowed[state] : values)) {
      descend(value, index ? 0 : value);
    }
  } else {
    const auto& arcs = clue.layers[index];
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

// Cells that all differ hold a set of digits, and there are far fewer sets than fillings.
bool Filter::by_digit_sets(const Clue& clue) {
  Mask offered = 0;
  long long left = clue.total;
  for (int i = 0; i < length(asked_); ++i) left -= lowest(asked_[i]);
  for (int i : open_) {
    offered |= asked_[i];
    left += lowest(asked_[i]);
  }
  if (length(open_) > (count(offered) > 16 ? 4 : count(offered) > 12 ? 6 : kMostArrangedCells)) {
    return false;
  }
  for (int i : open_) fit_.kept[i] = 0;
  fit_.combinations = 0;
  fit_.required = offered;
  choose_digits(offered, length(open_), left, 0);
  fit_.possible = fit_.combinations > 0;
  fit_.combinations = std::min(fit_.combinations, kManyWays);
  return true;
}

void Filter::choose_digits(Mask offered, int wanted, long long total, Mask chosen) {
  if (wanted == 0) {
    if (total == 0) arrange_digits(chosen);
    return;
  }
  const long long most_of_rest = sum_of_highest(offered, wanted - 1);
  for (; offered; offered &= offered - 1) {
    const int digit = lowest(offered);
    if (digit * wanted + wanted * (wanted - 1) / 2 > total) return;
    if (digit + most_of_rest < total) continue;
    choose_digits(offered & (offered - 1), wanted - 1, total - digit, chosen | bit(digit));
  }
}

void Filter::arrange_digits(Mask digits) {
  bool free = true;
  for (int i : open_) {
    if (!(asked_[i] & digits)) return;
    free &= (asked_[i] & digits) == digits;
  }
  if (free) {
    for (int i : open_) fit_.kept[i] |= digits;
  } else {
    Arrangement arrangement;
    const int size = arrangement.cells = length(open_);
    std::fill_n(arrangement.known, 1 << size, 0);
    int digit_at[kMostArrangedCells], rank = 0;
    for (int digit : each(digits)) {
      for (int i = 0; i < size; ++i) {
        arrangement.offered[i] |= (asked_[open_[i]] >> digit & 1) << rank;
      }
      digit_at[rank++] = digit;
    }
    if (!arrangement.completes(0, 0)) return;
    for (int i = 0; i < size; ++i) {
      for (int used : each(arrangement.used[i])) fit_.kept[open_[i]] |= bit(digit_at[used]);
    }
  }
  if (fit_.combinations++ < kManyWays) {
    long long packed = 0;
    for (int digit : each(digits)) packed = packed << 5 | digit;
    fit_.ways.push_back(packed);
  }
  fit_.required &= digits;
}

}  // namespace gridwright::logic
