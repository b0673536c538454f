// gridwright._kernel.classic. Every function lets go of the interpreter's lock while it works.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "classic/count.hpp"
#include "classic/lines.hpp"
#include "classic/minimal.hpp"
#include "classic/paths.hpp"

namespace nb = nanobind;

namespace gridwright::classic {
namespace {

using Seconds = std::optional<double>;
constexpr double kForever = std::numeric_limits<double>::infinity();

const Path& path_named(std::string_view name) {
  for (const Path* path : usable_paths()) {
    if (name == path->name) return *path;
  }
  throw nb::value_error("this processor has no such path");
}

Grid grid_of(std::string_view line) {
  Grid grid;
  if (line.size() != kCells || (parse(line, grid) & kNotACell)) {
    throw nb::value_error("a line has 81 cells, each a digit from 1 to 9, or . for none");
  }
  return grid;
}

void check_partition(const Orbits& orbits) {
  std::vector<int> cells, all(kCells);
  for (const auto& orbit : orbits) cells.insert(cells.end(), orbit.begin(), orbit.end());
  std::sort(cells.begin(), cells.end());
  std::iota(all.begin(), all.end(), 0);
  if (cells != all) throw nb::value_error("a symmetry lists each cell from 0 to 80 exactly once");
}

// Runs the work without the lock. Ctrl-C raises; `stopped()` and the seconds end the work early.
template <class Work>
auto watched(Seconds seconds, nb::handle stopped, Work work) {
  Watch watch(seconds.value_or(kForever), [stopped] {
    const nb::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    return !stopped.is_none() && nb::cast<bool>(stopped());
  });
  const nb::gil_scoped_release unlocked;
  return work(watch);
}

std::optional<std::string> text_of(const std::optional<Grid>& grid) {
  return grid ? std::optional(line_of(*grid)) : std::nullopt;
}

std::vector<std::string> path_names() {
  std::vector<std::string> names;
  for (const Path* path : usable_paths()) names.emplace_back(path->name);
  return names;
}

auto count_line(std::string_view path_name, std::string_view line, std::uint64_t limit,
                Seconds seconds, nb::handle stopped) {
  const Path& path = path_named(path_name);
  const Grid grid = grid_of(line);
  const Count found =
      watched(seconds, stopped, [&](Watch& watch) { return count(path, grid, limit, watch); });
  return std::tuple(found.count, text_of(found.solution), found.complete);
}

auto first_of_line(std::string_view path_name, std::string_view line, Seconds seconds,
                   nb::handle stopped) {
  const Path& path = path_named(path_name);
  const Grid grid = grid_of(line);
  return text_of(watched(seconds, stopped, [&](Watch& watch) { return first(path, grid, watch); }));
}

nb::tuple solve_block(std::string_view path_name, const nb::bytes& source, bool first,
                      nb::handle stopped) {
  const Path& path = path_named(path_name);
  const std::string_view text(source.c_str(), source.size());
  const Block block = watched(std::nullopt, stopped,
                              [&](Watch& watch) { return solve_lines(path, text, first, watch); });
  nb::list leftovers;
  for (const Leftover& left : block.leftovers) {
    const nb::bytes line(left.source.data(), left.source.size());
    leftovers.append(nb::make_tuple(left.place, left.line, line, left.is_puzzle));
  }
  return nb::make_tuple(nb::bytes(block.text.data(), block.text.size()), block.lines, block.puzzles,
                        block.any_unsolvable, leftovers);
}

auto make_minimal(std::string_view path_name, const std::vector<std::uint64_t>& seeds,
                  const Orbits& orbits, int floor) {
  const Path& path = path_named(path_name);
  check_partition(orbits);
  return watched(std::nullopt, nb::none(), [&](Watch& watch) {
    std::vector<std::pair<std::string, std::string>> lines;
    for (const Made& made : minimal(path, seeds, orbits, floor, watch)) {
      lines.emplace_back(line_of(made.puzzle), line_of(made.solution));
    }
    return lines;
  });
}

}  // namespace
}  // namespace gridwright::classic

NB_MODULE(classic, module) {
  using namespace gridwright::classic;
  using namespace nb::literals;
  const auto stopped = "stopped"_a.none();
  module.def("paths", path_names);
  module.def("count", count_line, "path"_a, "line"_a, "limit"_a, "seconds"_a.none(), stopped);
  module.def("first", first_of_line, "path"_a, "line"_a, "seconds"_a.none(), stopped);
  module.def("solve_block", solve_block, "path"_a, "source"_a, "first"_a, stopped);
  module.def("minimal", make_minimal, "path"_a, "seeds"_a, "orbits"_a, "floor"_a);
}
