// Filtering a sum of cells that all differ: they hold a set of digits, and there are far fewer
// sets than fillings.

#include "logic/filter.hpp"
#include "logic/terms.hpp"

namespace gridwright::logic {
namespace {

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
