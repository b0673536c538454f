// A block of a file with one puzzle a line, from bytes to bytes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classic/lanes.hpp"
#include "common/stop.hpp"

namespace gridwright::classic {

// A line that the caller has to answer.
struct Leftover {
  std::size_t place;        // where in the text its answer belongs
  std::size_t line;         // counted from 0
  std::string_view source;  // of a puzzle, its cells alone
  bool is_puzzle;           // it was read, but patience ran out or it was stopped
};

struct Block {
  std::string text;
  std::size_t lines = 0;
  std::size_t puzzles = 0;  // answered in the text
  bool any_unsolvable = false;
  std::vector<Leftover> leftovers;
};

// With `first`, a solution is not proved to be the only one.
Block solve_lines(const Path& path, std::string_view source, bool first, StopToken& stop);

}  // namespace gridwright::classic
