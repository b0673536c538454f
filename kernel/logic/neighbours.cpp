// Some ways to fill a clue would leave a cell, a house or another clue nearby with nothing.

#include <set>

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// A reader goes through each set of digits that the clue could put in the neighbours' way.
constexpr int kMostSets = 8;
constexpr int kMostNeighbours = 3;
constexpr int kSurchargeEach = 6;
constexpr int kMostWaysTried = 3000;

struct Neighbour {
  Why why;
  int source;           // The cell or the house.
  const Figure* other;  // Or the clue.
  Mask digits;          // Those that the house may have no place for.
  Mask touched;         // The figure's cells that bear on it.
  WaySet spoiling;      // The figure's ways that leave it nothing.
};

bool any(const WaySet& ways) {
  return std::ranges::any_of(ways, [](Word word) { return word != 0; });
}

class Neighbourhood {
 public:
  Neighbourhood(Context& context, const Figure& figure, const std::vector<Figure*>& others)
      : context_(context), model_(context.model), position_(context.position), figure_(figure) {
    for (int cell : figure.reach) {
      if (figure.index[cell] < 0 && !position_.placed(cell)) add_cell(cell);
    }
    for (int house : model_.houses) add_house(house);
    for (const Figure* other : others) {
      if (other != &figure && !context.stop.stopped()) add_figure(*other);
    }
  }

  void search() {
    if (neighbours_.empty()) return;
    WaySet harmless = figure_.all;
    for (const Neighbour& neighbour : neighbours_) {
      for (int word = 0; word < figure_.words(); ++word)
        harmless[word] &= ~neighbour.spoiling[word];
    }
    for (int cell : figure_.reach) {
      if (context_.stop.stopped()) return;
      Mask doomed = 0;
      for (int value : each(position_.open(cell))) {
        if (figure_.allows(harmless, cell, value)) continue;
        if (figure_.allows(figure_.all, cell, value)) doomed |= bit(value);
      }
      for (int size = 1; doomed && size <= kMostNeighbours; ++size) {
        if (!context_.out.wants(Technique::neighbouring_clue, kSurchargeEach * (size - 1))) break;
        doomed &= ~choose_neighbours({cell, doomed}, figure_.all, 0, size);
      }
    }
  }

 private:
  Mask touching(int cell) const {
    const int at = figure_.index[cell];
    return (figure_.sight[cell] | (at < 0 ? 0 : bit(at))) & figure_.open;
  }

  void add_cell(int cell) {
    if (count(position_[cell]) > count(touching(cell))) return;
    WaySet spoiling = figure_.all;
    for (int word = 0; word < figure_.words(); ++word) {
      for (int value : each(position_[cell]))
        spoiling[word] &= ~figure_.allowing(cell, value, word);
    }
    if (any(spoiling)) neighbours_.push_back({Why::cell, cell, {}, 0, touching(cell), spoiling});
  }

  // The ways that leave the house no place for the digit.
  WaySet crowding_out(int house, int digit) const {
    WaySet ways = figure_.all;
    for (int at : each(position_.where(house, digit))) {
      const int cell = model_.groups[house].cells[at];
      for (int word = 0; word < length(ways); ++word) {
        ways[word] &= ~figure_.allowing(cell, digit, word);
      }
    }
    return ways;
  }

  void add_house(int house) {
    const auto& cells = model_.groups[house].cells;
    Neighbour found{Why::house, house, {}, 0, 0, WaySet(figure_.words())};
    Mask touched = 0;
    for (int at = 0; at < length(cells); ++at) touched |= touching(cells[at]) ? bit(at) : 0;
    for (int digit : each(position_.missing(house))) {
      if (position_.where(house, digit) & ~touched) continue;
      const WaySet ways = crowding_out(house, digit);
      if (!any(ways)) continue;
      found.digits |= bit(digit);
      for (int at : each(position_.where(house, digit))) found.touched |= touching(cells[at]);
      for (int word = 0; word < length(ways); ++word) found.spoiling[word] |= ways[word];
    }
    if (found.digits) neighbours_.push_back(std::move(found));
  }

  void add_figure(const Figure& other) {
    Mask touched = 0;
    for (int at : each(other.open)) touched |= touching(other.cells[at]);
    if (!touched) return;
    WaySet spoiling(figure_.words());
    int fitting = 0;  // The word that had a fit last time is likely to have one again.
    for (int way = 0; way < figure_.ways; ++way) {
      const auto fits = [&](int word) {
        Word left = other.all[word];
        for (int at : each(touched)) {
          left &= other.allowing(figure_.cells[at], lowest(figure_.way(way)[at]), word);
        }
        return left != 0;
      };
      int tried = 0;
      for (; tried < other.words() && !fits(fitting); ++tried) {
        if (++fitting == other.words()) fitting = 0;
      }
      if (tried == other.words()) spoiling[way / 64] |= Word{1} << way % 64;
    }
    if (any(spoiling)) neighbours_.push_back({Why::clue, -1, &other, 0, touched, spoiling});
  }

  // Offers each choice of `wanted` more neighbours. Returns the values that some choice rules out.
  Mask choose_neighbours(Marks target, const WaySet& left, int first, int wanted) {
    Mask gone = 0;
    if (wanted == 0) {
      for (int value : each(target.values)) {
        if (figure_.allows(left, target.cell, value)) continue;
        if (length(sets_with({target.cell, bit(value)})) <= kMostSets) gone |= bit(value);
      }
      if (gone && length(sets_with({target.cell, gone})) <= kMostSets) {
        offer({target.cell, gone});
      } else {
        for (int value : each(gone)) offer({target.cell, bit(value)});
      }
      return gone;
    }
    WaySet fewer(left.size());
    for (int next = first; next < length(neighbours_) && !context_.stop.stopped(); ++next) {
      const Neighbour& neighbour = neighbours_[next];
      const auto bears = [&](int value) {
        return figure_.allows(neighbour.spoiling, target.cell, value);
      };
      bool helps = false;
      for (int value : each(target.values)) helps = helps || bears(value);
      if (!helps) continue;
      for (int word = 0; word < length(left); ++word) {
        fewer[word] = left[word] & ~neighbour.spoiling[word];
      }
      chosen_.push_back(&neighbour);
      gone |= choose_neighbours(target, fewer, next + 1, wanted - 1);
      chosen_.pop_back();
    }
    return gone;
  }

  Mask touched() const {
    Mask cells = 0;
    for (const Neighbour* neighbour : chosen_) cells |= neighbour->touched;
    return cells;
  }

  template <class Visit>
  void each_way_with(Marks target, Visit visit) const {
    for (int word = 0; word < figure_.words(); ++word) {
      Word ways = 0;
      for (int value : each(target.values)) ways |= figure_.allowing(target.cell, value, word);
      for (; ways; ways &= ways - 1) {
        if (!visit(word * 64 + std::countr_zero(ways))) return;
      }
    }
  }

  Ints set_of(int way) const {
    Ints digits;
    for (int at : each(touched())) digits.push_back(lowest(figure_.way(way)[at]));
    std::ranges::sort(digits);
    return digits;
  }

  // Stops once there are too many.
  std::set<Ints> sets_with(Marks target) const {
    std::set<Ints> sets;
    each_way_with(target, [&](int way) {
      sets.insert(set_of(way));
      return length(sets) <= kMostSets;
    });
    return sets;
  }

  void offer(Marks target) {
    context_.out.begin(Technique::neighbouring_clue, kSurchargeEach * (length(chosen_) - 1));
    context_.out.remove(target.cell, target.values);
    context_.out.commit([&] { return prove(target); });
  }

  Crowding prove(Marks target) {
    Findings& out = context_.out;
    out.rely(figure_.cells);
    Crowding proof{figure_.clues, figure_.cells_at(touched()), target, {}};
    WaySet left(figure_.words());
    each_way_with(target, [&](int way) { return left[way / 64] |= Word{1} << way % 64, true; });
    for (const Neighbour* neighbour : chosen_) {
      Crowded& crowded = proof.crowded.emplace_back();
      crowded.failure = {neighbour->why, neighbour->source, 0, {}, {}};
      std::set<Ints> sets;
      const auto explain = [&](const WaySet& spoiling) {
        bool explains = false;
        for (int word = 0; word < length(left); ++word) {
          for (Word ways = left[word] & spoiling[word]; ways; ways &= ways - 1) {
            sets.insert(set_of(word * 64 + std::countr_zero(ways)));
            explains = true;
          }
          left[word] &= ~spoiling[word];
        }
        return explains;
      };
      for (int digit : each(neighbour->digits)) {
        if (!explain(crowding_out(neighbour->source, digit))) continue;
        crowded.failure.digits |= bit(digit);
        out.rely(model_.groups[neighbour->source].cells, bit(digit));
      }
      explain(neighbour->spoiling);
      crowded.sets.assign(sets.begin(), sets.end());
      if (neighbour->why == Why::cell) out.rely(neighbour->source);
      if (neighbour->other) {
        out.rely(neighbour->other->cells);
        crowded.failure.clues = neighbour->other->clues;
      }
      if (sets.empty()) proof.crowded.pop_back();
    }
    return proof;
  }

  Context& context_;
  const Model& model_;
  const Position& position_;
  const Figure& figure_;
  std::vector<Neighbour> neighbours_;
  std::vector<const Neighbour*> chosen_;
};

}  // namespace

void find_neighbouring_clues(Context& context) {
  if (!context.out.wants(Technique::neighbouring_clue)) return;
  const auto& figures = listed_figures(context);
  for (const Figure* figure : figures) {
    if (context.stop.check()) return;
    if (figure->ways <= kMostWaysTried) Neighbourhood(context, *figure, figures).search();
  }
}

}  // namespace gridwright::logic
