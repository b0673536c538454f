// Spends on a problem only as much as it turns out to need.
//
// Most puzzles fall to the learning search within a few conflicts. One that does not is compiled
// again with its implied sums, and a small one then goes to the lanes as well. The two searches
// take turns, measured in work and not in time, so the result is the same on every machine.
#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "search/lanes/grids.hpp"
#include "search/network.hpp"
#include "search/outcome.hpp"

namespace gridwright::search {

// Which search runs. All but the first are for tests and measurements.
enum class Method { kBest, kLearning, kLanes, kPortableLanes };

class Engine {
 public:
  explicit Engine(Problem problem) : problem_(std::move(problem)), plain_(Plan(problem_)) {}

  const std::vector<Mask>& alphabets() const { return problem_.alphabets; }

  std::optional<std::vector<Mask>> propagate(std::span<const Mask> domains) const;
  Outcome count(std::span<const Mask> domains, const Goal& goal, const Interrupted& interrupted,
                Method method) const;
  Candidates candidates(std::span<const Mask> domains, const Interrupted& interrupted) const;

 private:
  // What only a stubborn problem needs, each part made when it is first asked for.
  const std::vector<Sum>& implied() const;
  const Network& thorough() const;
  const lanes::Program* program() const;

  const Problem problem_;
  const Network plain_;
  mutable std::once_flag implied_once_, thorough_once_, program_once_;
  mutable std::vector<Sum> implied_;
  mutable std::optional<Network> thorough_;
  mutable std::optional<lanes::Program> program_;
};

}  // namespace gridwright::search
