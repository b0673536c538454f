// Random puzzles with one solution and no clue to spare.
#pragma once

#include <cstdint>
#include <vector>

#include "classic/grid.hpp"
#include "common/stop.hpp"

namespace gridwright::classic {

// The cells, in groups that are given or left empty together.
using Orbits = std::vector<std::vector<int>>;

struct Made {
  Grid puzzle;
  Grid solution;
};

// One puzzle a seed, each with at least `floor` clues. Unfinished if it is stopped.
std::vector<Made> minimal(const Path& path, const std::vector<std::uint64_t>& seeds,
                          const Orbits& orbits, int floor, StopToken& stop);

}  // namespace gridwright::classic
