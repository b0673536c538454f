// Depth-first search of one puzzle in each lane. A lane that ends its puzzle takes the next at
// once, so all stay busy however unequal the puzzles are. Lanes never affect each other: a puzzle's
// first solution depends on that puzzle alone.
#pragma once

#include <memory>

#include "classic/grid.hpp"
#include "common/stop.hpp"

namespace gridwright::classic {

// A search gives up after this many guesses with no new solution. The hardest proper puzzles take a
// few hundred; a sparse grid that hides a contradiction can take millions.
constexpr int kPatience = 4096;

// `Jobs` supplies the puzzles and hears of the results:
//   bool start(int lane, Grid&)                      false if it has no more work for the lane
//   Mask guess(int lane, int cell, Mask candidates)  the digit to try first
//   bool solved(int lane, const Lanes&)              whether to look for another solution
//   void end(int lane, bool gave_up)
template <class Jobs>
void search(const Path& path, Jobs& jobs, StopToken& stop) {
  struct Trail {
    Grid untried[kCells];  // each guess fills a cell
    int depth;
    int patience;
  };
  const std::unique_ptr<Trail[]> trails(new Trail[kLanes]);
  Lanes lanes{};
  LaneSet busy = 0;

  const auto start = [&](int lane) {
    Trail& trail = trails[lane];
    trail.depth = 0;
    trail.patience = kPatience;
    busy &= ~(1u << lane);
    if (!jobs.start(lane, trail.untried[0])) return;
    put(lanes, lane, trail.untried[0]);
    busy |= 1u << lane;
  };
  const auto end = [&](int lane, bool gave_up) {
    jobs.end(lane, gave_up);
    start(lane);
  };

  for (int lane = 0; lane < kLanes; ++lane) start(lane);
  while (busy && !stop.stopped()) {
    const Sweep sweep = path.sweep(lanes);
    const LaneSet stuck = sweep.stuck & busy;
    const LaneSet leaves = (sweep.dead | sweep.solved) & busy;
    if (stuck) path.choose(lanes);
    for_each_lane(stuck, [&](int lane) {
      Trail& trail = trails[lane];
      if (--trail.patience < 0) return end(lane, true);
      const Mask digit = jobs.guess(lane, lanes.choices[lane], chosen_candidates(lanes, lane));
      split(lanes, lane, digit, trail.untried[trail.depth++]);
    });
    for_each_lane(leaves, [&](int lane) {
      Trail& trail = trails[lane];
      if (sweep.solved >> lane & 1) {
        if (!jobs.solved(lane, lanes)) return end(lane, false);
        trail.patience = kPatience;
      }
      if (trail.depth == 0) return end(lane, false);
      put(lanes, lane, trail.untried[--trail.depth]);
    });
  }
}

}  // namespace gridwright::classic
