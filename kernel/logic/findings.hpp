#pragma once

#include <vector>

#include "logic/position.hpp"
#include "logic/proofs.hpp"

namespace gridwright::logic {

struct Step {
  Technique technique{};
  int tenths = 0;  // Its rating.
  std::vector<Marks> placements, eliminations;
  std::vector<Marks> premises;  // Candidates that must already be gone.
  Proof proof;
  GRIDWRIGHT_FIELDS(Step, technique, tenths, placements, eliminations, premises, proof)

  int size() const {
    return std::visit([](const auto& shape) { return shape.size(); }, proof);
  }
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
  std::vector<Step> steps;
  std::vector<Effect> effects;

  // Steps up to `floor` are all as welcome as the easiest.
  void start_round(int floor, int ceiling) {
    floor_ = floor;
    ceiling_ = ceiling;
    steps.clear();
    effects.clear();
  }

  void end_round() {
    std::erase_if(steps, [&](const Step& found) { return found.tenths > ceiling_; });
    std::erase_if(effects, [&](const Effect& found) { return found.rating > ceiling_; });
  }

  // The highest rating that is still wanted.
  int ceiling() const { return ceiling_; }
  bool satisfied() const { return !effects.empty() && ceiling_ <= floor_; }

  bool wants(Technique technique, int surcharge = 0) const {
    return base(technique) + surcharge <= ceiling_ && !banned_[number(technique)];
  }

  void begin(Technique technique, int surcharge = 0) {
    step_.technique = technique;
    step_.tenths = base(technique) + surcharge;
    step_.placements.clear();
    step_.eliminations.clear();
    step_.premises.clear();
    useful_ = false;
  }

  void place(int cell, int value) {
    step_.placements.push_back({cell, bit(value)});
    useful_ |= !position_.placed(cell);
  }

  void remove(int cell, Mask values) {
    if (!(position_[cell] & values)) return;
    step_.eliminations.push_back({cell, values});
    useful_ = true;
  }

  void remove(const Cells& cells, int value) {
    if (!cells.meets(position_.holders(value))) return;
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
    values &= ~position_[cell];
    if (detailed && values) step_.premises.push_back({cell, values});
  }

  void rely(const std::vector<int>& cells, Mask values = ~Mask{0}) {
    for (int cell : cells) rely(cell, values);
  }

  void rely_on_nothing() { step_.premises.clear(); }

  bool useful() const { return useful_; }

  // Keeps the step if it does something and is among the easiest. Only if steps are recorded is
  // `prove` called, to name the premises and return the proof.
  template <class Prove>
  void commit(Prove prove) {
    if (!useful_ || step_.tenths > ceiling_ || banned_[number(step_.technique)]) return;
    ceiling_ = std::min(ceiling_, std::max(step_.tenths, floor_));
    for (Marks marks : step_.placements) {
      effects.push_back({marks, true, step_.technique, step_.tenths});
    }
    for (Marks marks : step_.eliminations) {
      effects.push_back({marks, false, step_.technique, step_.tenths});
    }
    if (!detailed) return;
    step_.proof = prove();
    steps.push_back(step_);
  }

 private:
  const Position& position_;
  TechniqueSet banned_;
  Step step_;  // The one being written.
  int floor_ = 0;
  int ceiling_ = 0;
  bool useful_ = false;
};

}  // namespace gridwright::logic
