// Sets of values as bits: value v is bit v.
#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

namespace gridwright {

using Mask = std::uint32_t;
using Var = std::int32_t;

constexpr int kValues = 32;
constexpr Mask kAll = ~Mask{0};
constexpr Var kNoVar = -1;

constexpr Mask bit(int value) { return Mask{1} << value; }
constexpr int lowest(Mask mask) { return std::countr_zero(mask); }
constexpr int highest(Mask mask) { return kValues - 1 - std::countl_zero(mask); }
constexpr Mask lowest_bit(Mask mask) { return mask & (~mask + 1); }
constexpr bool several(Mask mask) { return (mask & (mask - 1)) != 0; }

// Written out, since std::popcount is a library call on plain x86-64.
constexpr int size_of(Mask mask) {
  mask -= (mask >> 1) & 0x55555555;
  mask = (mask & 0x33333333) + ((mask >> 2) & 0x33333333);
  return static_cast<int>((((mask + (mask >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24);
}

constexpr Mask below(std::int64_t bound) {
  return bound <= 0 ? 0 : bound >= kValues ? kAll : bit(static_cast<int>(bound)) - 1;
}

// Value v becomes 31 - v.
constexpr Mask mirrored(Mask mask) {
  mask = (mask >> 1 & 0x55555555) | (mask & 0x55555555) << 1;
  mask = (mask >> 2 & 0x33333333) | (mask & 0x33333333) << 2;
  mask = (mask >> 4 & 0x0f0f0f0f) | (mask & 0x0f0f0f0f) << 4;
  return mask >> 24 | (mask >> 8 & 0xff00) | (mask & 0xff00) << 8 | mask << 24;
}

// The values of a mask, for a range-based loop.
struct Values {
  Mask left;
  constexpr Values begin() const { return *this; }
  constexpr std::default_sentinel_t end() const { return {}; }
  constexpr bool operator==(std::default_sentinel_t) const { return left == 0; }
  constexpr int operator*() const { return lowest(left); }
  constexpr void operator++() { left &= left - 1; }
};

template <class Items>
constexpr int count_of(const Items& items) {
  return static_cast<int>(std::size(items));
}

// "The variable takes one of these values."
struct Literal {
  Var var;
  Mask mask;
};

}  // namespace gridwright
