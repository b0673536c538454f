// Sixteen grids side by side, and the two operations that run on all of them at once.
//
// avx2.cpp includes this file, so it holds no function and no standard container: the linker might
// pick that file's copy of one for the whole module.
#pragma once

#include <cstdint>

#if defined(_MSC_VER) && !defined(__clang__)
#define GRIDWRIGHT_INLINE __forceinline
#define GRIDWRIGHT_UNROLL
#else
#define GRIDWRIGHT_INLINE inline __attribute__((always_inline))
#define GRIDWRIGHT_UNROLL _Pragma("GCC unroll 81")
#endif

namespace gridwright::classic {

// A cell's candidates: bit d - 1 stands for the digit d.
using Mask = std::uint16_t;
// Bit n stands for lane n.
using LaneSet = unsigned;

constexpr int kCells = 81;
constexpr int kLanes = 16;
constexpr Mask kAllDigits = 0x1ff;

struct alignas(32) Lanes {
  Mask cells[kCells][kLanes];
  // The sum of a lane's masks after its last sweep, or 0 if it has had none. Masks only lose bits,
  // so an equal sum means an unchanged grid.
  Mask sums[kLanes];
  // The cell on which each lane would branch.
  Mask choices[kLanes];
};

// A lane in none of these sets is still making progress.
struct Sweep {
  LaneSet dead;
  LaneSet solved;
  LaneSet stuck;
};

// The operations, compiled for one instruction set.
struct Path {
  const char* name;
  Sweep (*sweep)(Lanes&);
  void (*choose)(Lanes&);
};

extern const Path kPortable;
extern const Path kAvx2;

}  // namespace gridwright::classic
