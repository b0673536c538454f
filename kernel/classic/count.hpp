// One puzzle on its own.
#pragma once

#include <cstdint>
#include <optional>

#include "classic/grid.hpp"
#include "common/stop.hpp"

namespace gridwright::classic {

struct Count {
  std::uint64_t count = 0;
  std::optional<Grid> solution;
  // False if it was stopped or patience ran out.
  bool complete = false;
};

// Counts up to the limit with all lanes at work on the one tree. The solution is any one.
Count count(const Path& path, const Grid& puzzle, std::uint64_t limit, StopToken& stop);

// The solution that `solve_lines` gives for this puzzle, unless patience runs out first.
std::optional<Grid> first(const Path& path, const Grid& puzzle, StopToken& stop);

}  // namespace gridwright::classic
