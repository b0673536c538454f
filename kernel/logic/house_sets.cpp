// Which houses are worth adding up, or setting against each other.

#include <set>

#include "logic/equations.hpp"

namespace gridwright::logic {
namespace {

// Beyond this side there are too many sets of lines to look through.
constexpr int kWidestGrid = 9;

void add_lines(std::vector<Multiple>& houses, const Ints& lines, Mask chosen, int times) {
  for (int line : each(chosen)) houses.push_back({lines[line], times});
}

// The houses within a grid that are neither its rows nor its columns.
Ints regions_of(const Model& model, const Grid& grid) {
  Cells square;
  for (int row : grid.rows) {
    for (int cell : model.groups[row].cells) square.add(cell);
  }
  Ints regions;
  for (int house : model.houses) {
    const Group& group = model.groups[house];
    if (group.shape == Shape::row || group.shape == Shape::column) continue;
    const auto inside = [&](int cell) { return square.has(cell); };
    if (group.digits == model.alphabet && std::ranges::all_of(group.cells, inside))
      regions.push_back(house);
  }
  return regions;
}

// Adds or subtracts each region that cancels more cells than it brings. Says how many are left.
int cancel_regions(const Model& model, const Ints& regions, std::vector<Multiple>& houses) {
  std::vector<int> weights(model.places);
  const auto add = [&](Multiple house) {
    for (int cell : model.groups[house.index].cells) weights[cell] += house.times;
  };
  std::ranges::for_each(houses, add);
  const int lines = length(houses);
  for (int region : regions) {
    const auto& cells = model.groups[region].cells;
    int above = 0, below = 0;
    for (int cell : cells) above += weights[cell] > 0, below += weights[cell] < 0;
    if (2 * std::max(above, below) > length(cells))
      houses.push_back({region, above > below ? -1 : 1});
  }
  std::for_each(houses.begin() + lines, houses.end(), add);
  int left = 0;
  for (int weight : weights) left += std::abs(weight);
  return left;
}

// Whether two houses have cells in one row or column.
bool in_line(const Model& model, int a, int b) {
  for (int cell : model.groups[a].cells) {
    for (const Slot& slot : model.houses_of[cell]) {
      const Group& line = model.groups[slot.group];
      if (line.shape != Shape::row && line.shape != Shape::column) continue;
      const auto in_b = [&](int other) { return model.position_in(b, other) >= 0; };
      if (std::ranges::any_of(line.cells, in_b)) return true;
    }
  }
  return false;
}

// Boxes, or regions that do not overlap, each in line with another.
void add_neighbouring_regions(const Model& model, const Ints& regions, int size, HouseSets& sets) {
  if (length(regions) > 2 * kWidestGrid) return;
  std::vector<Mask> near(regions.size()), overlapping(regions.size());
  std::set<Mask> level;
  for (int a = 0; a < length(regions); ++a) {
    level.insert(bit(a));
    for (int b = 0; b < length(regions); ++b) {
      const auto shared = [&](int cell) { return model.position_in(regions[b], cell) >= 0; };
      if (std::ranges::any_of(model.groups[regions[a]].cells, shared)) overlapping[a] |= bit(b);
      if (in_line(model, regions[a], regions[b])) near[a] |= bit(b);
    }
  }
  for (int reached = 1; reached < size; ++reached) {
    std::set<Mask> wider;
    for (Mask chosen : level) {
      Mask offered = 0, barred = 0;
      for (int a : each(chosen)) offered |= near[a], barred |= overlapping[a];
      for (int b : each(offered & ~barred)) wider.insert(chosen | bit(b));
    }
    level = std::move(wider);
  }
  for (Mask chosen : level) add_lines(sets.emplace_back(), regions, chosen, 1);
}

bool is_symmetric(Mask lines, int side) {
  Mask mirrored = 0;
  for (int line : each(lines)) mirrored |= bit(side - 1 - line);
  return mirrored == lines;
}

}  // namespace

HouseSets neighbouring_houses(const Model& model, int size) {
  HouseSets sets;
  if (size == 1) {
    for (int house : model.houses) sets.push_back({{house, 1}});
    return sets;
  }
  for (const Grid& grid : model.grids) {
    const int side = length(grid.rows);
    const Ints regions = regions_of(model, grid);
    for (const Ints& lines : {grid.rows, grid.columns}) {
      for (int first = 0; first + size <= side; ++first)
        add_lines(sets.emplace_back(), lines, (bit(size) - 1) << first, 1);
      for (int first = 0; size == 2 && first < side; ++first) {
        for (int second = first + 2; second < side; ++second)
          add_lines(sets.emplace_back(), lines, bit(first) | bit(second), 1);
      }
    }
    add_neighbouring_regions(model, regions, size, sets);
    if (size != 2) continue;
    for (int row : grid.rows) {
      for (int column : grid.columns) sets.push_back({{row, 1}, {column, 1}});
    }
    for (int region : regions) {
      for (const auto& [other, shared] : model.groups[region].overlaps) {
        if (model.groups[other].digits) sets.push_back({{region, 1}, {other, -1}});
      }
    }
  }
  return sets;
}

HouseSets lines_against_regions(const Model& model) {
  HouseSets sets;
  for (const Grid& grid : model.grids) {
    const Ints regions = regions_of(model, grid);
    for (const Ints& lines : {grid.rows, grid.columns}) {
      for (int first = 0; first < length(lines); ++first) {
        std::vector<Multiple> band;
        for (int last = first; last < length(lines) && 2 * length(band) < length(lines); ++last) {
          band.push_back({lines[last], 1});
          std::vector<Multiple> houses = band;
          if (cancel_regions(model, regions, houses) && houses.size() > band.size())
            sets.push_back(std::move(houses));
        }
      }
    }
  }
  return sets;
}

HouseSets crossing_lines(const Model& model) {
  constexpr int kMostLines = 4, kMostHouses = 9, kMostCells = 40;
  HouseSets sets;
  if (length(model.grids) != 1 || length(model.grids[0].rows) > kWidestGrid) return sets;
  const Grid& grid = model.grids[0];
  const int side = length(grid.rows);
  Ints boxes = regions_of(model, grid);
  std::erase_if(boxes, [&](int house) { return model.groups[house].shape != Shape::box; });
  std::vector<Mask> few, symmetric;
  for (Mask lines = 1; lines < bit(side); ++lines) {
    if (count(lines) <= 2) few.push_back(lines);
    if (count(lines) <= kMostLines && is_symmetric(lines, side)) symmetric.push_back(lines);
  }
  const auto add = [&](Mask rows, Mask columns, int times) {
    std::vector<Multiple> houses;
    add_lines(houses, grid.rows, rows, 1);
    add_lines(houses, grid.columns, columns, times);
    if (times < 0 && count(rows) == count(columns)) sets.push_back(houses);
    const int lines = length(houses), cells = cancel_regions(model, boxes, houses);
    if (cells <= kMostCells && lines < length(houses) && length(houses) <= kMostHouses)
      sets.push_back(std::move(houses));
  };
  for (Mask rows : few) {
    for (Mask columns : few) add(rows, columns, 1);
  }
  for (Mask rows : symmetric) {
    for (Mask columns : symmetric) {
      if (count(rows) > 2 || count(columns) > 2) add(rows, columns, 1);
      add(rows, columns, -1);
    }
  }
  return sets;
}

}  // namespace gridwright::logic
