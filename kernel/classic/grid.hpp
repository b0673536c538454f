// One grid: as text, as masks, and on its way into and out of a lane.
#pragma once

#include <array>
#include <bit>
#include <string>
#include <string_view>

#include "classic/lanes.hpp"

namespace gridwright::classic {

using Grid = std::array<Mask, kCells>;

// Marks on the mask of a character that is no digit.
constexpr Mask kNotACell = 0x8000;
constexpr Mask kZero = 0x4000;
constexpr Mask kDot = 0x2000;

inline constexpr auto kMaskOfCharacter = [] {
  std::array<Mask, 256> masks{};
  masks.fill(kNotACell);
  for (int digit = 0; digit < 9; ++digit) masks['1' + digit] = static_cast<Mask>(1 << digit);
  for (const unsigned char blank : {'.', '_', '*', '-'}) masks[blank] = kAllDigits | kDot;
  masks['0'] = kAllDigits | kZero;
  return masks;
}();

inline constexpr auto kCharacterOfMask = [] {
  std::array<char, kAllDigits + 1> characters{};
  characters.fill('.');
  for (int digit = 0; digit < 9; ++digit) characters[1 << digit] = static_cast<char>('1' + digit);
  return characters;
}();

// Reads the first 81 characters, and tells which of the marks above were among them.
inline Mask parse(std::string_view text, Grid& grid) {
  if (text.size() < kCells) return kNotACell;
  for (int cell = 0; cell < kCells; ++cell) {
    grid[cell] = kMaskOfCharacter[static_cast<unsigned char>(text[cell])];
  }
  Mask seen = 0;
  for (Mask& mask : grid) {
    seen |= mask;
    mask &= kAllDigits;
  }
  return seen & (kNotACell | kZero | kDot);
}

inline std::string line_of(const Grid& grid) {
  std::string line(kCells, '.');
  for (int cell = 0; cell < kCells; ++cell) line[cell] = kCharacterOfMask[grid[cell]];
  return line;
}

inline void put(Lanes& lanes, int lane, const Grid& grid) {
  GRIDWRIGHT_UNROLL
  for (int cell = 0; cell < kCells; ++cell) lanes.cells[cell][lane] = grid[cell];
  lanes.sums[lane] = 0;
}

inline void get(const Lanes& lanes, int lane, Grid& grid) {
  GRIDWRIGHT_UNROLL
  for (int cell = 0; cell < kCells; ++cell) grid[cell] = lanes.cells[cell][lane];
}

inline Mask lowest(Mask mask) { return static_cast<Mask>(mask & -mask); }

// The lane goes on with the digit in its chosen cell; `other` becomes the grid without it.
inline void split(Lanes& lanes, int lane, Mask digit, Grid& other) {
  const int cell = lanes.choices[lane];
  get(lanes, lane, other);
  other[cell] ^= digit;
  lanes.cells[cell][lane] = digit;
  lanes.sums[lane] = 0;
}

inline Mask chosen_candidates(const Lanes& lanes, int lane) {
  return lanes.cells[lanes.choices[lane]][lane];
}

template <class Visit>
GRIDWRIGHT_INLINE void for_each_lane(LaneSet set, Visit visit) {
  for (; set; set &= set - 1) visit(std::countr_zero(set));
}

}  // namespace gridwright::classic
