// Trials, rated by the number of waves to their contradiction.

#include "logic/trial_runner.hpp"

namespace gridwright::logic {
namespace {

int trial_surcharge(const Model& model, Technique technique, int waves) {
  if (technique == Technique::digit_trial) return std::min(waves, 9);
  // Where there are patterns, chains and forcing chains come first.
  if (model.has(kPatterns)) return 15 + std::min(waves <= 4 ? waves : 2 + waves / 2, 14);
  return std::min(waves <= 6 ? 2 * waves : 6 + waves, 29);
}

}  // namespace

void find_trials(Context& context, Technique technique) {
  constexpr int kManyWaves = 30;
  const Model& model = context.model;
  if (!context.out.wants(technique, trial_surcharge(model, technique, 1))) return;
  TrialRunner trial(context, technique == Technique::digit_trial);
  int most = kManyWaves;
  const auto attempt = [&](int cell, Mask supposed) {
    if (context.stop.stopped()) return;
    while (!context.out.wants(technique, trial_surcharge(model, technique, most))) --most;
    const int waves =
        trial.run(cell, supposed, most == kManyWaves ? TrialRunner::kUnlimited : most);
    if (!waves) return;
    context.out.begin(technique, trial_surcharge(model, technique, waves));
    context.out.remove(cell, supposed);
    context.out.commit([&] { return trial.prove(); });
  };
  for (int cell = 0; cell < model.places; ++cell) {
    const Mask values = context.position.open(cell);
    for (int value : each(values)) attempt(cell, bit(value));
    if (model.has(kPaths) && values & bit(0) && count(values) > 2) attempt(cell, values & ~bit(0));
  }
}

}  // namespace gridwright::logic
