// The sums that follow from whole houses: a few neighbouring houses, less the cages in them.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// A sum of more cells is too long for a person to use.
constexpr int kMostCells = 12;

// Each cell's cage: a plain sum that overlaps no other. Sums of distinct digits come first.
std::vector<int> cages_of(const Model& model) {
  std::vector<int> cage_of(model.size(), -1);
  for (bool distinct : {true, false}) {
    std::vector<int> claims(model.size()), cages;
    for (int c = 0; c < length(model.clues); ++c) {
      const Clue& clue = model.clues[c];
      if (clue.form != Form::sum || clue.distinct != distinct) continue;
      if (!std::ranges::all_of(clue.weights, [](auto weight) { return weight == 1; })) continue;
      const auto taken = [&](int cell) { return cell >= model.places || cage_of[cell] >= 0; };
      if (std::ranges::any_of(clue.cells, taken)) continue;
      cages.push_back(c);
      for (int cell : clue.cells) ++claims[cell];
    }
    for (int c : cages) {
      const auto& cells = model.clues[c].cells;
      if (std::ranges::any_of(cells, [&](int cell) { return claims[cell] > 1; })) continue;
      for (int cell : cells) cage_of[cell] = c;
    }
  }
  return cage_of;
}

// A few houses of one shape, each joined to another by a cage: only those are worth adding up.
class Regions {
 public:
  Regions(Context& context, int size)
      : context_(context),
        model_(context.model),
        size_(size),
        cage_of_(cages_of(model_)),
        covers_(model_.places),
        within_(model_.clues.size()) {}

  void add() {
    if (size_ == 1) {
      for (int house : model_.houses) add_region({house});
      return;
    }
    for (const Grid& grid : model_.grids) {
      for (const Ints& alike : {grid.rows, grid.columns, boxes_of(grid)}) {
        alike_ = alike;
        if (length(alike_) <= kValues) add_regions();
      }
    }
  }

 private:
  Ints boxes_of(const Grid& grid) const {
    Cells square;
    for (int row : grid.rows) {
      for (int cell : model_.groups[row].cells) square.add(cell);
    }
    Ints boxes;
    for (int house : model_.houses) {
      const Group& group = model_.groups[house];
      const auto inside = [&](int cell) { return square.has(cell); };
      if (group.shape == Shape::box && std::ranges::all_of(group.cells, inside))
        boxes.push_back(house);
    }
    return boxes;
  }

  // A region is a mask of positions in `alike_`.
  void add_regions() {
    std::vector<Mask> cage_houses(model_.clues.size()), joined(alike_.size()), level, wider;
    for (bool gathering : {true, false}) {
      for (int h = 0; h < length(alike_); ++h) {
        for (int cell : model_.groups[alike_[h]].cells) {
          if (cage_of_[cell] < 0) continue;
          Mask& reached = cage_houses[cage_of_[cell]];
          gathering ? reached |= bit(h) : joined[h] |= reached;
        }
        if (gathering) level.push_back(bit(h));
      }
    }
    for (int size = 1; size < size_; ++size) {
      wider.clear();
      for (Mask region : level) {
        for (int h : each(region)) {
          for (int next : each(joined[h] & ~region)) wider.push_back(region | bit(next));
        }
      }
      std::ranges::sort(wider);
      level.assign(wider.begin(), std::unique(wider.begin(), wider.end()));
    }
    std::vector<int> houses;
    for (Mask region : level) {
      if (context_.stop.stopped()) return;
      houses.clear();
      for (int h : each(region)) houses.push_back(alike_[h]);
      add_region(houses);
    }
  }

  // A cage across the border can be left out (innies), taken whole (outies), or either, by
  // which leaves fewer cells.
  void add_region(const std::vector<int>& houses) {
    touching_.clear();
    bare_.clear();
    bool overlap = false;
    for (int house : houses) {
      for (int cell : model_.groups[house].cells) {
        overlap |= ++covers_[cell] > 1;
        if (cage_of_[cell] < 0) {
          bare_.push_back(cell);
        } else if (within_[cage_of_[cell]]++ == 0) {
          touching_.push_back(cage_of_[cell]);
        }
      }
    }
    int taken_before = 0;
    for (int halves : {2, 1, 0}) {
      const auto taken = [&](int cage) {
        const int size = length(model_.clues[cage].cells);
        return halves == 2 ? within_[cage] == size : 2 * within_[cage] > halves * size;
      };
      int cages = 0, cells = length(bare_);
      for (int cage : touching_) {
        cages += taken(cage);
        cells += taken(cage) ? length(model_.clues[cage].cells) - within_[cage] : within_[cage];
      }
      if (!overlap && cages > taken_before && cells <= kMostCells) add_total(houses, taken);
      taken_before = cages;
    }
    for (int cage : touching_) within_[cage] = 0;
    for (int house : houses) {
      for (int cell : model_.groups[house].cells) covers_[cell] = 0;
    }
  }

  template <class Taken>
  void add_total(const std::vector<int>& houses, Taken taken) {
    Total total{{}, houses, {}};
    Clue& sum = total.sum;
    sum.has_peers = true;
    sum.cells.reserve(kMostCells);
    sum.weights.reserve(kMostCells);
    total.cages.reserve(touching_.size());
    for (int house : houses) {
      for (int digit : each(model_.groups[house].digits)) sum.total += digit;
    }
    const auto add = [&](int cell, int weight) {
      if (!weight) return;
      sum.cells.push_back(cell);
      sum.weights.push_back(weight);
    };
    for (int cell : bare_) add(cell, 1);
    for (int cage : touching_) {
      const bool whole = taken(cage);
      for (int cell : model_.clues[cage].cells) add(cell, covers_[cell] - whole);
      if (!whole) continue;
      sum.total -= model_.clues[cage].total;
      total.cages.push_back(cage);
    }
    context_.totals.push_back(std::move(total));
  }

  Context& context_;
  const Model& model_;
  int size_;
  std::vector<int> cage_of_, covers_, within_, alike_, touching_, bare_;
};

}  // namespace

void add_totals(Context& context, int houses) {
  const auto is_sum = [](const Clue& clue) { return clue.form == Form::sum; };
  if (std::ranges::any_of(context.model.clues, is_sum)) Regions(context, houses).add();
}

}  // namespace gridwright::logic
