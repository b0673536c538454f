// Branching: of the open cells with the fewest candidates, the one whose row, column and box hold
// the most, since a guess there strikes out the most.
#pragma once

#include "classic/lanes.hpp"

namespace gridwright::classic {

// A cell's rank is one signed number: 9 less its candidates in bits 12 and up, which makes a filled
// cell negative; its houses' candidates, at most 243, in bits 4 to 11; and its column.
template <class V>
void choose(Lanes& lanes) {
  for (int lane = 0; lane < kLanes; lane += V::kWidth) {
    V sizes[9][9], rows[9], columns[9], boxes[3][3];
    for (int house = 0; house < 9; ++house) {
      rows[house] = boxes[house / 3][house % 3] = V::of(0);
      columns[house] = V::of(static_cast<Mask>(house));
    }
    for (int row = 0; row < 9; ++row) {
      GRIDWRIGHT_UNROLL
      for (int stack = 0; stack < 3; ++stack) {
        V triad = V::of(0);
        GRIDWRIGHT_UNROLL
        for (int column = 3 * stack; column < 3 * stack + 3; ++column) {
          const V size = count_digits(V::load(&lanes.cells[9 * row + column][lane])) << 4;
          sizes[row][column] = size;
          columns[column] = columns[column] + size;
          triad = triad + size;
        }
        rows[row] = rows[row] + triad;
        boxes[row / 3][stack] = boxes[row / 3][stack] + triad;
      }
    }

    V best = V::of(0), choice = V::of(0);
    for (int row = 0; row < 9; ++row) {
      const V base = rows[row] + V::of(9 << 12);
      V top = V::of(0);
      GRIDWRIGHT_UNROLL
      for (int column = 0; column < 9; ++column) {
        const V houses = base + boxes[row / 3][column / 3] + columns[column];
        top = greatest(top, houses - (sizes[row][column] << 8));
      }
      best = greatest(best, top);
      const V cell = (top & V::of(15)) + V::of(static_cast<Mask>(9 * row));
      choice = greatest(choice, cell & equal(best, top));
    }
    choice.store(&lanes.choices[lane]);
  }
}

}  // namespace gridwright::classic
