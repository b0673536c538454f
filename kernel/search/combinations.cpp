#include "search/combinations.hpp"

namespace gridwright::search {
namespace {

bool extend(Mask chosen, Mask digits, int size, std::int64_t total, std::vector<Mask>& sets,
            int& steps_left) {
  if (size == 1) {
    if (total >= 0 && total < kValues && (digits >> total & 1)) {
      sets.push_back(chosen | bit(static_cast<int>(total)));
    }
    return count_of(sets) <= kValues;
  }
  const int rest = size - 1, steps = rest * size / 2;
  for (int digit : Values{digits}) {
    digits &= digits - 1;
    if (!digits || size * digit + steps > total) break;
    if (digit + rest * (highest(digits) + 1) - steps < total) continue;
    if (--steps_left < 0) return false;
    if (!extend(chosen | bit(digit), digits, rest, total - digit, sets, steps_left)) return false;
  }
  return true;
}

}  // namespace

bool find_combinations(Mask digits, int size, std::int64_t total, std::vector<Mask>& sets) {
  // Digits with gaps, such as all even ones, defeat the bounds in `extend`.
  int steps_left = 4096;
  sets.reserve(12);
  return extend(0, digits, size, total, sets, steps_left);
}

}  // namespace gridwright::search
