#pragma once

#include <vector>

#include "logic/bits.hpp"

namespace gridwright::logic {

// The ways in which solvers colour digits: low and high, odd and even, by thirds, by remainder.
inline std::vector<std::vector<Mask>> colourings_of(Mask alphabet) {
  std::vector<std::vector<Mask>> colourings{{0, 0, 0}, {0, 0}, {0, 0, 0}, {0, 0, 0}};
  const int size = count(alphabet);
  int rank = 0;
  for (int digit : each(alphabet)) {
    colourings[0][2 * rank + 1 == size ? 1 : 2 * rank < size ? 0 : 2] |= bit(digit);
    colourings[1][digit % 2] |= bit(digit);
    colourings[2][3 * rank++ / size] |= bit(digit);
    colourings[3][digit % 3] |= bit(digit);
  }
  return colourings;
}

}  // namespace gridwright::logic
