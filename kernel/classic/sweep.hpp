// Propagation: naked singles, hidden singles, locked candidates and hidden triples, with no branch.
//
// A triad is the three cells that a line shares with a box. A band has 3 x 3 of them, and each
// digit takes one in every line and one in every box, as three rooks would. V is a vector of
// V::kWidth masks, one from each lane.
#pragma once

#include "classic/lanes.hpp"

namespace gridwright::classic {

template <class V>
struct Signs {
  V placeable = V::of(kAllDigits);  // the digits that still fit in every band
  V least = V::of(kAllDigits);      // 0 once a cell is empty
  V sum = V::of(0);
};

template <class V>
GRIDWRIGHT_INLINE V but_lowest(V mask) {
  return mask & (mask - V::of(1));
}

template <class V>
GRIDWRIGHT_INLINE V if_single(V mask) {
  return mask & is_zero(but_lowest(mask));
}

// kAlong and kAcross are the steps between cells, so that the same code does bands and stacks.
template <class V, int kAlong, int kAcross>
GRIDWRIGHT_INLINE void narrow_band(Mask (*cells)[kLanes], int lane, Signs<V>& signs) {
  V offered[3][3];
  V repeated[3][3];
  GRIDWRIGHT_UNROLL
  for (int line = 0; line < 3; ++line) {
    V placed[3];
    GRIDWRIGHT_UNROLL
    for (int box = 0; box < 3; ++box) {
      const int first = line * kAcross + 3 * box * kAlong;
      const V a = V::load(&cells[first][lane]);
      const V b = V::load(&cells[first + kAlong][lane]);
      const V c = V::load(&cells[first + 2 * kAlong][lane]);
      offered[line][box] = a | b | c;
      repeated[line][box] = (a & b) | ((a | b) & c);
      placed[box] = if_single(a) | if_single(b) | if_single(c);
    }
    GRIDWRIGHT_UNROLL
    for (int box = 0; box < 3; ++box) {
      offered[line][box] =
          without(offered[line][box], placed[(box + 1) % 3] | placed[(box + 2) % 3]);
    }
  }

  GRIDWRIGHT_UNROLL
  for (int line = 0; line < 3; ++line) {
    // A digit stays in a triad only if the other two lines can hold it in the other two boxes.
    const V* second = offered[(line + 1) % 3];
    const V* third = offered[(line + 2) % 3];
    V allowed[3];
    GRIDWRIGHT_UNROLL
    for (int box = 0; box < 3; ++box) {
      const int left = (box + 1) % 3, right = (box + 2) % 3;
      allowed[box] =
          offered[line][box] & ((second[left] & third[right]) | (second[right] & third[left]));
    }
    if (line == 0) signs.placeable = signs.placeable & (allowed[0] | allowed[1] | allowed[2]);

    GRIDWRIGHT_UNROLL
    for (int box = 0; box < 3; ++box) {
      const V needed = without(allowed[box], allowed[(box + 1) % 3] | allowed[(box + 2) % 3]);
      const V needed_once = without(needed, repeated[line][box]);
      // Three digits that need the triad leave no room for a fourth.
      const V welcome = needed | (allowed[box] & is_zero(but_lowest(but_lowest(needed))));
      GRIDWRIGHT_UNROLL
      for (int step = 0; step < 3; ++step) {
        Mask* cell = &cells[line * kAcross + (3 * box + step) * kAlong][lane];
        const V kept = V::load(cell) & welcome;
        const V only_here = kept & needed_once;
        const V narrowed = only_here | (kept & is_zero(only_here));
        narrowed.store(cell);
        signs.sum = signs.sum + narrowed;
        // An empty cell stays empty, so one direction is enough to notice it.
        if constexpr (kAcross == 1) signs.least = least(signs.least, narrowed);
      }
    }
  }
}

// Narrows the three bands, then the three stacks.
template <class V>
Sweep sweep(Lanes& lanes) {
  // Nine rows that each hold every digit once.
  constexpr Mask kSolvedSum = 9 * kAllDigits;
  Sweep result{0, 0, 0};
  for (int lane = 0; lane < kLanes; lane += V::kWidth) {
    Signs<V> bands, stacks;
    for (int band = 0; band < 3; ++band) narrow_band<V, 1, 9>(lanes.cells + 27 * band, lane, bands);
    for (int stack = 0; stack < 3; ++stack) {
      narrow_band<V, 9, 1>(lanes.cells + 3 * stack, lane, stacks);
    }
    const V placeable = equal(bands.placeable & stacks.placeable, V::of(kAllDigits));
    const V alive = without(placeable, is_zero(stacks.least));
    const V full = equal(stacks.sum, V::of(kSolvedSum));
    // A solution has to pass a whole sweep unchanged. A guess is always sound, so it need not wait
    // for that: stacks that add nothing to the bands are sign enough.
    const V unchanged = equal(stacks.sum, V::load(&lanes.sums[lane]));
    result.dead |= lanes_of(is_zero(alive)) << lane;
    result.solved |= lanes_of(alive & full & unchanged) << lane;
    result.stuck |= lanes_of(without(alive & equal(stacks.sum, bands.sum), full)) << lane;
    stacks.sum.store(&lanes.sums[lane]);
  }
  return result;
}

}  // namespace gridwright::classic
