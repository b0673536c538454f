#pragma once

#include <vector>

#include "logic/finders.hpp"

namespace gridwright::logic {

enum class Pace {
  grade,   // Every step no harder than the hardest so far, at once, with no record of them.
  rounds,  // The same, recorded.
  steps,   // As a person goes: back to the easiest technique after each hard step.
  hint,    // The same, but only until a placement or a step that is slow to find.
  every,   // All the steps that the position allows, of which none is taken.
};

struct Request {
  std::vector<Mask> domains;
  std::vector<int> pencilled;  // Cells whose domains are a player's marks.
  std::vector<int> solution;   // For the last resort. May be empty.
  int ceiling = 0;
  TechniqueSet banned;
  Pace pace = Pace::grade;
};

enum class Status { solved, stuck, broken, stopped };

struct Outcome {
  Status status = Status::stuck;
  int rating = 0;
  TechniqueSet used;
  std::vector<Mask> domains;
  std::vector<Step> steps;
};

// Solves with the easiest technique that works, over and over.
Outcome solve_by_techniques(const Model& model, const Request& request, StopToken& stop);

}  // namespace gridwright::logic
