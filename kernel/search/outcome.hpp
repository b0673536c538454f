// What a search is asked, and what it answers.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "common/mask.hpp"

namespace gridwright::search {

constexpr std::uint64_t kEndless = std::numeric_limits<std::uint64_t>::max();

struct Goal {
  std::uint64_t limit = 2;  // count this many solutions
  std::uint64_t keep = 0;   // and write down this many
  std::optional<std::uint64_t> seed;
  std::uint64_t budget = kEndless;  // in decisions
};

struct Outcome {
  std::uint64_t count = 0;
  std::vector<std::vector<int>> solutions;
  bool complete = false;  // the count is of all solutions
  std::uint64_t nodes = 0;
};

struct Candidates {
  std::vector<Mask> seen;  // the values that some solution was found to have
  bool complete = false;
};

}  // namespace gridwright::search
