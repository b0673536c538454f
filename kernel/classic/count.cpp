#include "classic/count.hpp"

#include <utility>
#include <vector>

#include "classic/search.hpp"

namespace gridwright::classic {

// The lanes share one stack of untried grids, from which any idle lane takes the newest.
Count count(const Path& path, const Grid& puzzle, std::uint64_t limit, StopToken& stop) {
  Count result;
  std::vector<Grid> untried{puzzle};
  Lanes lanes{};
  LaneSet busy = 0;
  int patience = kPatience;
  while (result.count < limit && (busy || !untried.empty())) {
    if (patience < 0 || stop.stopped()) return result;
    while (busy != (1u << kLanes) - 1 && !untried.empty()) {
      const int lane = std::countr_one(busy);
      put(lanes, lane, untried.back());
      untried.pop_back();
      busy |= 1u << lane;
    }
    const Sweep sweep = path.sweep(lanes);
    if (sweep.stuck & busy) path.choose(lanes);
    for_each_lane(sweep.stuck & busy, [&](int lane) {
      --patience;
      split(lanes, lane, lowest(chosen_candidates(lanes, lane)), untried.emplace_back());
    });
    for_each_lane(sweep.solved & busy, [&](int lane) {
      if (!result.solution) get(lanes, lane, result.solution.emplace());
      result.count += result.count < limit;
      patience = kPatience;
    });
    busy &= ~(sweep.dead | sweep.solved);
  }
  result.complete = true;
  return result;
}

std::optional<Grid> first(const Path& path, const Grid& puzzle, StopToken& stop) {
  struct {
    const Grid* waiting;
    std::optional<Grid> solution;

    bool start(int, Grid& grid) {
      if (waiting) grid = *waiting;
      return std::exchange(waiting, nullptr) != nullptr;
    }
    Mask guess(int, int, Mask candidates) { return lowest(candidates); }
    bool solved(int lane, const Lanes& lanes) {
      get(lanes, lane, solution.emplace());
      return false;
    }
    void end(int, bool) {}
  } job{&puzzle, {}};
  search(path, job, stop);
  return job.solution;
}

}  // namespace gridwright::classic
