// Spends on a model only as much as it turns out to need.
//
// Most puzzles fall to the learning search within a few conflicts. One that does not is compiled
// again with its implied sums, and a small one then goes to the lanes as well. The two searches
// take turns, measured in work and not in time, so the result is the same on every machine.
#pragma once

#include <mutex>
#include <optional>

#include "common/stop.hpp"
#include "search/lanes/grids.hpp"
#include "search/network.hpp"
#include "search/outcome.hpp"

namespace gridwright::search {

class Engine {
 public:
  // The model must outlive the engine, unchanged.
  explicit Engine(const Model& model) : model_(model), plain_(Plan(model)) {}

  std::optional<std::vector<Mask>> propagate(std::span<const Mask> domains, StopToken& stop) const;
  Outcome count(std::span<const Mask> domains, const Goal& goal, StopToken& stop,
                gw_method method) const;
  Candidates candidates(std::span<const Mask> domains, StopToken& stop) const;

 private:
  // What only a hard model needs, each part made when it is first asked for.
  const std::vector<Sum>& implied() const;
  const Network& thorough() const;
  const lanes::Program* program() const;

  const Model& model_;
  const Network plain_;
  mutable std::once_flag implied_once_, thorough_once_, program_once_;
  mutable std::vector<Sum> implied_;
  mutable std::optional<Network> thorough_;
  mutable std::optional<lanes::Program> program_;
};

}  // namespace gridwright::search
