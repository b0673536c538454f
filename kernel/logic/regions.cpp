// The sums that follow from whole houses: a few neighbouring houses, less the cages in them.

#include <set>

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

constexpr int kMostHouses = 4;
// Cells in no cage only ever close a sum by being solved, which is too late to be of use.
constexpr int kMostCells = 20;

// Each cell's cage: a plain sum that overlaps no other. Sums of distinct digits come first.
std::vector<int> cages_of(const Model& model) {
  std::vector<int> cage_of(model.size(), -1);
  for (bool distinct : {true, false}) {
    std::vector<int> claims(model.size()), cages;
    for (int c = 0; c < length(model.clues); ++c) {
      const Clue& clue = model.clues[c];
      if (clue.form != Form::sum || clue.distinct != distinct) continue;
      if (!std::ranges::all_of(clue.weights, [](int weight) { return weight == 1; })) continue;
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

class Regions {
 public:
  Regions(const Model& model, Watch& watch)
      : model_(model), watch_(watch), cage_of_(cages_of(model)), weights_(model.size()) {}

  std::vector<Total> totals() {
    std::set<std::vector<int>> level;
    for (int house : model_.houses) level.insert({house});
    for (int size = 1; size <= kMostHouses; ++size) {
      std::set<std::vector<int>> wider;
      for (const auto& houses : level) {
        watch_.tick();
        add_totals(houses);
        if (size < kMostHouses) widen(houses, wider);
      }
      level.swap(wider);
    }
    return std::move(totals_);
  }

 private:
  Cells cells_of(const std::vector<int>& houses) const {
    Cells cells;
    for (int house : houses) {
      for (int cell : model_.groups[house].cells) cells.add(cell);
    }
    return cells;
  }

  // Houses are worth adding up only if a cage runs from one into the next.
  void widen(const std::vector<int>& houses, std::set<std::vector<int>>& wider) const {
    const Shape shape = model_.groups[houses[0]].shape;
    if (shape == Shape::other) return;
    const Cells inside = cells_of(houses);
    Cells reached;
    inside.visit([&](int cell) {
      if (cage_of_[cell] < 0) return;
      for (int other : model_.clues[cage_of_[cell]].cells) reached.add(other);
    });
    for (int house : model_.houses) {
      if (model_.groups[house].shape != shape) continue;
      const Cells cells = cells_of({house});
      if ((cells & inside).any() || !(cells & reached).any()) continue;
      std::vector<int> more = houses;
      more.insert(std::ranges::upper_bound(more, house), house);
      wider.insert(std::move(more));
    }
  }

  // A cage across the border can be left out (innies), taken whole (outies), or either, by
  // which leaves fewer cells.
  void add_totals(const std::vector<int>& houses) {
    const Cells inside = cells_of(houses);
    std::vector<int> touching, whole, mostly;
    inside.visit([&](int cell) {
      const int cage = cage_of_[cell];
      if (cage < 0 || std::ranges::find(touching, cage) != touching.end()) return;
      const auto& cells = model_.clues[cage].cells;
      const auto within = std::ranges::count_if(cells, [&](int own) { return inside.has(own); });
      touching.push_back(cage);
      if (within == length(cells)) whole.push_back(cage);
      if (2 * within > length(cells)) mostly.push_back(cage);
    });
    if (!whole.empty()) add_total(houses, inside, whole);
    if (mostly.size() > whole.size()) add_total(houses, inside, mostly);
    if (touching.size() > mostly.size()) add_total(houses, inside, touching);
  }

  void add_total(const std::vector<int>& houses, const Cells& inside,
                 const std::vector<int>& cages) {
    Clue sum;
    for (int value : each(model_.alphabet)) sum.total += value * length(houses);
    inside.visit([&](int cell) { weights_[cell] = 1; });
    for (int cage : cages) {
      sum.total -= model_.clues[cage].total;
      for (int cell : model_.clues[cage].cells) --weights_[cell];
    }
    for (int cell = 0; cell < model_.places; ++cell) {
      if (!weights_[cell]) continue;
      sum.cells.push_back(cell);
      sum.weights.push_back(std::exchange(weights_[cell], 0));
    }
    sum.tangled = true;
    if (length(sum.cells) <= kMostCells) totals_.push_back({std::move(sum), houses, cages});
  }

  const Model& model_;
  Watch& watch_;
  std::vector<int> cage_of_, weights_;
  std::vector<Total> totals_;
};

}  // namespace

std::vector<Total> totals_of(const Model& model, Watch& watch) {
  const auto is_sum = [](const Clue& clue) { return clue.form == Form::sum; };
  if (std::ranges::none_of(model.clues, is_sum)) return {};
  return Regions(model, watch).totals();
}

}  // namespace gridwright::logic
