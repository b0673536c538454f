// The least and the most that cells can add to a sum.

#pragma once

#include "logic/bits.hpp"

namespace gridwright::logic {

inline long long sum_of_lowest(Mask values, int wanted) {
  long long total = 0;
  for (; wanted && values; --wanted, values &= values - 1) total += lowest(values);
  return total;
}

inline long long sum_of_highest(Mask values, int wanted) {
  long long total = 0;
  for (; wanted && values; --wanted, values ^= bit(highest(values))) total += highest(values);
  return total;
}

inline long long least_term(long long weight, Mask values) {
  return weight * (weight > 0 ? lowest(values) : highest(values));
}

inline long long most_term(long long weight, Mask values) { return -least_term(-weight, values); }

}  // namespace gridwright::logic
