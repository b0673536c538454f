// Supposes a candidate, and follows singles and clues until something breaks.
//
// Consequences come in waves, each worked out from the last alone, so no order of cells or digits
// changes their number.

#pragma once

#include <optional>
#include <span>

#include "logic/finders.hpp"

namespace gridwright::logic {

class TrialRunner {
 public:
  static constexpr int kUnlimited = 1 << 30;

  TrialRunner(Context& context, bool one_digit);

  // The number of waves to a contradiction, or 0 if there is none within `most`.
  int run(int cell, Mask supposed, int most);

  // These two go on from a run that came to rest. The first leaves it as it was, but adds to
  // `harmless` what a supposition that does not fail has placed, since that cannot fail either.
  bool inner_trial_fails(Marks supposed, std::vector<Mask>& harmless);
  // Whether the run fails once the candidates of these failed inner trials are gone.
  bool fails_without(const std::vector<Marks>& refuted);

  const std::vector<Mask>& domains() const { return domains_; }

  // The part of the last run that the contradiction rests on. Its premises go to the step.
  Trial prove() { return prove_nested().outer; }
  NestedTrial prove_nested();

 private:
  struct Event {
    Link link;
    Mask removed;
    int seen;  // How many events it was worked out from.
  };

  void undo(int kept);
  int suppose(Marks supposed, int most);
  int follow(int first, int most);
  void apply(Link link, int seen);
  void tell_peers(Link cause);
  void examine(int cell);
  void examine_house(int house);
  Trial trace(int first, std::vector<Trial>& inner);
  void explain(const Link& link, Mask used, std::span<const Event> seen);

  Context& context_;
  const Model& model_;
  const bool one_digit_;
  Mask digits_ = 0;
  std::vector<Mask> domains_, needed_;
  std::vector<char> settled_;
  std::vector<long long> house_wave_, clue_wave_;
  long long clock_ = 0;
  std::vector<Event> events_;
  std::vector<Link> pending_;
  std::optional<Link> failure_;
};

}  // namespace gridwright::logic
