#pragma once

#include <vector>

#include "logic/position.hpp"

namespace gridwright::logic {

struct Marks {
  int cell;
  Mask values;
};

// Why one statement of a chain or a trial follows from those before it.
enum class Why { supposed, cell, peer, house, clue };

// "The cell is one of these values", or "is none of them". `source` is the house, the clue or
// the peer. The last link of a trial has no cell, or no values: it is the contradiction.
struct Link {
  int cell;
  Mask values;
  bool holds;
  Why why;
  int source;
};

// One deduction. README.md says what each technique puts in the descriptive fields.
struct Step {
  Technique technique{};
  int rating = 0;
  std::vector<Marks> placements, eliminations;
  std::vector<Marks> premises;  // Candidates that must already be gone.
  std::vector<Marks> pattern;
  std::vector<int> groups, clues;
  std::vector<long long> numbers, ways;
  bool on_candidates = false;  // Whether `ways` heeds the candidates, or the clue alone.
  std::vector<Link> links;
};

// Collects the easiest steps of one round. Finders offer every instance and see none applied,
// so the outcome does not depend on the order of cells or digits.
class Findings {
 public:
  struct Effect {
    Marks marks;
    bool places;
    Technique technique;
    int rating;
  };

  Findings(const Position& position, const TechniqueSet& banned, bool detailed)
      : detailed(detailed), position_(position), banned_(banned) {}

  const bool detailed;
  Step step;  // The one being written.
  std::vector<Step> steps;
  std::vector<Effect> effects;

  // Steps up to `floor` are all as welcome as the easiest.
  void start_round(int floor, int ceiling) {
    floor_ = floor;
    bar_ = ceiling;
    steps.clear();
    effects.clear();
  }

  void end_round() {
    std::erase_if(steps, [&](const Step& found) { return found.rating > bar_; });
    std::erase_if(effects, [&](const Effect& found) { return found.rating > bar_; });
  }

  int bar() const { return bar_; }
  bool satisfied() const { return !effects.empty() && bar_ <= floor_; }

  bool wants(Technique technique, int surcharge = 0) const {
    return base(technique) + surcharge <= bar_ && !banned_[number(technique)];
  }

  void begin(Technique technique, int surcharge = 0) {
    step.technique = technique;
    step.rating = base(technique) + surcharge;
    step.placements.clear();
    step.eliminations.clear();
    step.premises.clear();
    step.pattern.clear();
    step.groups.clear();
    step.clues.clear();
    step.numbers.clear();
    step.ways.clear();
    step.on_candidates = false;
    step.links.clear();
    useful_ = false;
  }

  void place(int cell, int value) {
    step.placements.push_back({cell, bit(value)});
    useful_ |= !position_.placed(cell);
  }

  void remove(int cell, Mask values) {
    if (!(position_[cell] & values)) return;
    step.eliminations.push_back({cell, values});
    useful_ = true;
  }

  void remove(const Cells& cells, int value) {
    (cells & position_.holders(value)).visit([&](int cell) { remove(cell, bit(value)); });
  }

  // Narrows a cell to these values, and places the value if just one is left.
  void keep(int cell, Mask values) {
    if (!(position_[cell] & ~values)) return;
    if (!single(position_[cell] & values)) return remove(cell, ~values);
    place(cell, lowest(position_[cell] & values));
    rely(cell, values);
  }

  // The step needs those of these candidates that are gone to be gone.
  void rely(int cell, Mask values = ~Mask{0}) {
    if (detailed) step.premises.push_back({cell, values & ~position_[cell]});
  }

  void rely(const std::vector<int>& cells, Mask values = ~Mask{0}) {
    if (!detailed) return;
    for (int cell : cells) rely(cell, values);
  }

  void show(int cell, Mask values = ~Mask{0}) {
    if (detailed) step.pattern.push_back({cell, values & position_[cell]});
  }

  void show(const std::vector<int>& cells, Mask positions, Mask values) {
    for (int position : each(positions)) show(cells[position], values);
  }

  bool useful() const { return useful_; }

  void commit() {
    if (!useful_ || step.rating > bar_ || banned_[number(step.technique)]) return;
    bar_ = std::min(bar_, std::max(step.rating, floor_));
    for (Marks marks : step.placements) {
      effects.push_back({marks, true, step.technique, step.rating});
    }
    for (Marks marks : step.eliminations) {
      effects.push_back({marks, false, step.technique, step.rating});
    }
    if (detailed) steps.push_back(step);
  }

 private:
  const Position& position_;
  TechniqueSet banned_;
  int floor_ = 0;
  int bar_ = 0;
  bool useful_ = false;
};

}  // namespace gridwright::logic
