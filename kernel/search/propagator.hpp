// A propagator narrows domains, and can say afterwards why.
//
// Few narrowings ever lie behind a conflict, so reasons are worked out only when asked for.
#pragma once

#include <vector>

#include "search/state.hpp"

namespace gridwright::search {

// The question "why did `gone` leave this variable?", and its answer: earlier removals.
class Inquiry {
 public:
  Inquiry(const State& state, int time, Mask gone, const Mask* root, const Mask* blamed,
          std::vector<Literal>& causes)
      : change(state.change(time)),
        gone(gone),
        scratch(state.scratch),
        state_(state),
        time_(time),
        root_(root),
        blamed_(blamed),
        causes_(causes) {}

  const Change& change;
  const Mask gone;
  std::vector<int>& scratch;

  // A domain as it was just before the change.
  Mask domain(Var var) const { return state_.domain_before(var, time_); }

  // The values whose absence would lengthen the nogood if it were blamed.
  Mask costly(Var var) const { return root_[var] & ~blamed_[var]; }

  // Each of `absent` must have been out of the domain before the change.
  void blame(Var var, Mask absent) {
    if (absent & root_[var]) causes_.push_back({var, absent & root_[var]});
  }

 private:
  const State& state_;
  int time_;
  const Mask* root_;
  const Mask* blamed_;
  std::vector<Literal>& causes_;
};

// Cheap propagators run to a standstill before dearer ones start.
enum Cost : std::uint8_t { kCheap, kModerate, kDear, kCosts };

class Propagator {
 public:
  virtual ~Propagator() = default;

  // False on a conflict. With all its variables fixed, a constraint must judge them exactly.
  virtual bool propagate(State& state) const = 0;

  // Blames what made the change, and returns the values that this leaves to the variable.
  virtual Mask explain(Inquiry& inquiry) const = 0;

  int id = 0;
};

}  // namespace gridwright::search
