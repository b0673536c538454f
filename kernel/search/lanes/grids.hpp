// Sixteen grids side by side, and the operations on all of them at once.
#pragma once

#include <vector>

#include "search/lanes/program.hpp"

namespace gridwright::search::lanes {

struct Grids {
  explicit Grids(const Program& program)
      : domains(program.variables),
        costs(program.variables),
        twins(program.units.size()),
        scratch(program.scratch_rows) {}

  std::vector<Row> domains;
  std::vector<Word> costs;  // the lower, the sooner a variable is branched on

  // What a sweep reports of each grid.
  Row culprit{};           // the first constraint that failed, or kNone
  Row values{};            // how many values are left in all
  Row choice{};            // the variable to branch on, or kNone if all are fixed
  std::vector<Row> twins;  // by unit, the digits that it needs and has just two places for

  std::vector<Row> scratch;
};

// Applies every constraint once. All instruction sets give the same result.
using Sweep = void (*)(const Program&, Grids&);

void sweep_portable(const Program& program, Grids& grids);

// Null where the processor or the compiler lacks it.
Sweep sweep_avx2();

}  // namespace gridwright::search::lanes
