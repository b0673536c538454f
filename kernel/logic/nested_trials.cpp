// Nested trials: where a trial comes to rest, each side of every either-or is tried inside it.
//
// All the inner trials of a pass start from the same board, so no order changes how many passes
// it takes.

#include "logic/trial_runner.hpp"

namespace gridwright::logic {
namespace {

// The candidates that are one of at most `ways` alternatives, in their cell or in a house.
std::vector<Marks> narrow_choices(const Model& model, const std::vector<Mask>& domains, int ways) {
  std::vector<Mask> narrow(model.size());
  for (int house : model.houses) {
    Mask more_than[kValues + 1] = {};  // The digits with more than so many places.
    for (int cell : model.groups[house].cells) {
      for (int i = ways; i > 0; --i) more_than[i] |= more_than[i - 1] & domains[cell];
      more_than[0] |= domains[cell];
    }
    for (int cell : model.groups[house].cells) narrow[cell] |= ~more_than[ways];
  }
  std::vector<Marks> choices;
  for (int cell = 0; cell < model.places; ++cell) {
    const Mask values = domains[cell];
    if (single(values)) continue;
    for (int value : each(count(values) <= ways ? values : values & narrow[cell])) {
      choices.push_back({cell, bit(value)});
    }
  }
  return choices;
}

// Whether the supposition fails within so many passes of inner trials.
bool fails_nested(Context& context, TrialRunner& trial, Marks supposed, int passes) {
  if (trial.run(supposed.cell, supposed.values, TrialRunner::kUnlimited)) return false;
  std::vector<Mask> harmless;
  std::vector<Marks> refuted;
  for (int pass = 0; pass < passes; ++pass) {
    harmless.assign(context.model.size(), 0);
    refuted.clear();
    for (Marks choice : narrow_choices(context.model, trial.domains(), 2)) {
      if (context.stop.stopped()) return false;
      if (harmless[choice.cell] & choice.values) continue;
      if (trial.inner_trial_fails(choice, harmless)) refuted.push_back(choice);
    }
    if (refuted.empty()) return false;
    if (trial.fails_without(refuted)) return true;
  }
  return false;
}

}  // namespace

void find_nested_trials(Context& context) {
  // The work grows with the square of the candidates.
  constexpr int kMostCandidates = 1000;
  struct Level {
    int ways, passes;
  };
  // Each rates a tenth above the last. To refute one of two ways places a digit.
  constexpr Level kLevels[] = {{2, 1}, {2, 4}, {3, 1}, {3, 8}, {9, 8}};
  const Model& model = context.model;
  int candidates = 0;
  for (int cell = 0; cell < model.places; ++cell) candidates += count(context.position.open(cell));
  if (candidates > kMostCandidates) return;
  TrialRunner trial(context, false);
  for (int level = 0; level < length(kLevels); ++level) {
    if (!context.out.wants(Technique::nested_trial, level) || context.out.satisfied()) return;
    const auto [ways, passes] = kLevels[level];
    for (Marks supposed : narrow_choices(model, context.position.domains(), ways)) {
      if (context.stop.stopped()) return;
      if (!fails_nested(context, trial, supposed, passes)) continue;
      context.out.begin(Technique::nested_trial, level);
      context.out.remove(supposed.cell, supposed.values);
      context.out.commit([&] { return trial.prove_nested(); });
    }
  }
}

}  // namespace gridwright::logic
