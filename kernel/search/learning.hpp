// Turns a conflict into a nogood.
//
// It starts from the removals that the failed constraint blames, and replaces the latest by its
// own causes until one variable is left from the last decision's level. The nogood then forces
// that variable at an earlier level, so the search leaps over decisions that played no part.
// That is what keeps the far corners of a large board from multiplying each other's work.
#pragma once

#include <vector>

#include "search/branching.hpp"
#include "search/clauses.hpp"
#include "search/network.hpp"

namespace gridwright::search {

struct Nogood {
  std::vector<Literal> literals;
  int conflict_level;  // the first level at which every literal is false
  int forcing_level;   // the first at which all but the first literal are
  int glue;
};

class Learning {
 public:
  Learning(const Network& network, const State& state, Clauses& clauses, Branching& branching)
      : network_(network), state_(state), clauses_(clauses), branching_(branching) {}

  // If the conflict's level is no deeper than `floor`, only that level is worked out.
  const Nogood& analyse(int floor);

 private:
  void update_root();
  Mask explain(int time, Mask gone);
  void blame_causes();
  int last_removal(Var var, Mask values) const;
  int deepest_level() const;
  bool resolve(int level);
  bool follows(Var var, Mask values, int depth);
  void write_nogood();

  const Network& network_;
  const State& state_;
  Clauses& clauses_;
  Branching& branching_;

  std::vector<Mask> root_;  // the domains before any decision
  int root_time_ = 0;
  std::vector<Mask> blamed_;   // by variable, the removals that together cause the conflict
  std::vector<Mask> recent_;   // the removals of the level being resolved
  std::vector<Mask> implied_;  // removals found to follow from the blamed ones
  std::vector<Mask> needed_;   // and those found not to
  std::vector<Var> involved_, examined_;
  std::vector<bool> is_involved_;
  int open_ = 0;  // variables with a removal that is both blamed and recent
  std::vector<Literal> causes_;
  std::vector<int> levels_;
  std::uint64_t level_bits_ = 0;
  Nogood nogood_;
};

}  // namespace gridwright::search
