// Linear clues that cancel each other's cells, or crowd the same houses, added up.

#include <unordered_map>

#include "logic/extremes.hpp"

namespace gridwright::logic {
namespace {

// An equation read as "the terms make at most the total".
struct SumBound {
  Equation equation;
  Extremes::Slack slack;
  std::uint64_t fingerprint;

  // Little to spare is promising, and more so if that comes of cells that see each other.
  long long looseness() const { return 3 * slack.together - slack.alone; }
};

class Combiner {
 public:
  explicit Combiner(Context& context) : context_(context), extremes_(context) {}

  void search(int most_clues) {
    for (const Equation& clue : arithmetic_of(context_).clues) {
      if (context_.stop.stopped()) return;
      for (int sign : {1, -1}) add_single(plus({}, clue, sign));
    }
    std::vector<SumBound> level = singles_;
    for (int clues = 2; clues <= most_clues; ++clues) {
      const int surcharge = kEachSummand * (clues - 1);
      if (!context_.out.wants(Technique::combined_sums, surcharge + 1)) return;
      keep_tightest(level, clues <= 3 ? 120 : 50);
      std::vector<SumBound> wider;
      for (const SumBound& bound : level) {
        if (context_.stop.check()) return;
        extend(bound, surcharge, wider);
      }
      level = std::move(wider);
    }
  }

 private:
  struct Met {
    std::optional<Extremes::Slack> slack;
    bool kept = false;
  };

  void add_single(Equation equation) {
    const auto slack = extremes_.offer(equation, 1, Technique::combined_sums, 0);
    if (!slack) return;
    std::uint64_t fingerprint = 0;
    for (const auto [cell, weight] : equation.terms) fingerprint += weight * salt_of(cell);
    met_[fingerprint] = {slack, true};
    singles_.push_back({std::move(equation), *slack, fingerprint});
  }

  // Bounds that tie at the cut all go, so that their order does not matter.
  static void keep_tightest(std::vector<SumBound>& bounds, int most) {
    if (length(bounds) <= most) return;
    std::ranges::nth_element(bounds, bounds.begin() + most, {}, &SumBound::looseness);
    const long long cut = bounds[most].looseness();
    std::erase_if(bounds, [&](const SumBound& bound) { return bound.looseness() >= cut; });
  }

  void extend(const SumBound& bound, int surcharge, std::vector<SumBound>& wider) {
    // The cells at which a term that is added, or subtracted, would cancel or crowd one of these.
    Cells linked[2];
    for (const auto [cell, weight] : bound.equation.terms) {
      if (context_.position.placed(cell)) continue;
      linked[weight < 0] |= context_.model.seen[cell];
      linked[weight > 0].add(cell);
    }
    const auto links = [&](Term term) {
      return linked[term.weight < 0].has(term.cell) && !context_.position.placed(term.cell);
    };
    for (const SumBound& single : singles_) {
      if (std::ranges::none_of(single.equation.terms, links)) continue;
      const std::uint64_t fingerprint = bound.fingerprint + single.fingerprint;
      const auto [entry, is_new] = met_.try_emplace(fingerprint);
      Met& met = entry->second;
      if (is_new) {
        const Equation sum = plus(bound.equation, single.equation, 1);
        met.slack = extremes_.offer(sum, 1, Technique::combined_sums, surcharge);
        offer_listed(context_, sum, Technique::combined_sums, surcharge);
      }
      if (met.kept || !met.slack) continue;
      if (met.slack->together >= bound.slack.together + single.slack.together) continue;
      met.kept = true;
      wider.push_back({plus(bound.equation, single.equation, 1), *met.slack, fingerprint});
    }
  }

  Context& context_;
  Extremes extremes_;
  std::vector<SumBound> singles_;
  std::unordered_map<std::uint64_t, Met> met_;
};

}  // namespace

void find_combined_sums(Context& context, int most_clues) {
  if (context.out.wants(Technique::combined_sums)) Combiner(context).search(most_clues);
}

}  // namespace gridwright::logic
