// The least that one side of an equation can make, and the most that the other can.

#pragma once

#include "logic/equations.hpp"

namespace gridwright::logic {

// Cells of one group differ, so they make more together than their least candidates do. A cell
// that is subtracted has its digits mirrored, so that every bound here is a least one.
class Extremes {
 public:
  // An equation of more empty cells is too long for a person to weigh.
  static constexpr int kMostCells = 18;

  // How far the total lies above the least that the terms can make: with cells that see each other
  // taken together, and with each alone.
  struct Slack {
    long long together, alone;
  };

  explicit Extremes(Context& context)
      : context_(context), model_(context.model), members_(2 * model_.groups.size()) {}

  // Offers what the equation, times the sign, rules out. Nothing if it has too many empty cells.
  std::optional<Slack> offer(const Equation& equation, int sign, Technique technique,
                             int surcharge);

 private:
  struct Entry {
    int cell, weight;
    bool subtracted;
    Mask values;
  };

  struct Part {
    int group;        // Or -1, for one cell.
    Mask members;     // Positions in `entries_`.
    Mask needed = 0;  // The digits that the house has nowhere else.
    Mask digits = 0;  // Those that make the least.
    int weight = 1, least = 0, gain = 0;
  };

  void gather_groups();
  void appraise(Part& part) const;
  Mask least_digits(const Part& part, int fixed, Mask value) const;
  long long split(Shape first_line);
  Mask kept(int entry, long long slack) const;
  Mask held(const Part& part, long long slack) const;
  Ints rest_of_group(const Part& part) const;
  void narrow(long long slack);
  void drop_idle_needs(long long slack);
  CombinedSum prove(const Equation& equation, int sign, long long slack);
  Mask shown(const Part& part, Mask values) const;

  Context& context_;
  const Model& model_;
  std::vector<Entry> entries_;
  std::vector<Mask> members_;  // By group and side.
  std::vector<Part> groups_, offered_, parts_;
  Ints touched_;
  bool lines_tied_ = false;
};

// Offers what an equation of very few empty cells rules out, by listing the ways to meet it.
void offer_listed(Context& context, const Equation& equation, Technique technique, int surcharge);

}  // namespace gridwright::logic
