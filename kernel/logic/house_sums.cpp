// The total of some houses, less any linear clues that cancel their cells.

#include <unordered_set>

#include "logic/extremes.hpp"

namespace gridwright::logic {
namespace {

// What is left must be short enough to write down, and the clues few enough to add up.
constexpr int kMostTerms = 14, kMostCancellingClues = 12;
// How often the clues may leave a choice of which cancels a cell.
constexpr int kMostChoices = 2;

class Canceller {
 public:
  Canceller(Context& context, std::vector<Equation>& found)
      : clues_(arithmetic_of(context).clues), found_(found), weights_(context.model.places) {}

  void add(const Equation& houses) {
    met_.clear();
    cancel(houses, kMostChoices);
  }

 private:
  struct Move {
    const Equation* clue;
    int times, gain;  // The gain is how many fewer cells are left.
  };

  // The clues that cancel some cell, and leave at most one more than there are now.
  std::vector<Move> moves_from(const Equation& equation) {
    for (const auto [cell, weight] : equation.terms) weights_[cell] = weight;
    std::vector<Move> moves;
    for (const Equation& clue : clues_) {
      int brought = 0, cancelled[2] = {};
      for (const auto [cell, weight] : clue.terms) {
        brought += !weights_[cell];
        cancelled[0] += weights_[cell] == weight;
        cancelled[1] += weights_[cell] == -weight;
      }
      for (int added : {0, 1}) {
        const int gain = cancelled[added] - brought;
        if (cancelled[added] && gain >= -1) moves.push_back({&clue, added ? 1 : -1, gain});
      }
    }
    for (const Term& term : equation.terms) weights_[term.cell] = 0;
    return moves;
  }

  // The moves that cancel no cell which another of them cancels.
  std::vector<Move> uncontested(const Equation& equation, std::vector<Move> moves) {
    for (const auto [cell, weight] : equation.terms) weights_[cell] = weight;
    Cells claimed, contested;
    for (const Move& move : moves) {
      for (const auto [cell, weight] : move.clue->terms) {
        if (weights_[cell] * weight * move.times >= 0) continue;
        (claimed.has(cell) ? contested : claimed).add(cell);
      }
    }
    for (const Term& term : equation.terms) weights_[term.cell] = 0;
    const auto is_contested = [&](Term term) { return contested.has(term.cell); };
    std::erase_if(moves, [&](const Move& move) {
      return std::ranges::any_of(move.clue->terms, is_contested);
    });
    return moves;
  }

  // Takes the clues that leave fewest cells first, and at the end tries each other one as well.
  void cancel(Equation equation, int choices) {
    if (length(equation.clues) > kMostCancellingClues) return;
    const std::vector<Move> moves = moves_from(equation);
    std::vector<Move> best = moves;
    int most = 1, possible = 0;
    for (const Move& move : moves) most = std::max(most, move.gain), possible += move.gain + 1;
    if (length(equation.terms) - possible > kMostTerms) return;
    std::erase_if(best, [&](const Move& move) { return move.gain < most; });
    keep(equation);
    const std::vector<Move> sure = uncontested(equation, best);
    if (!sure.empty()) {
      const int before = length(equation.terms);
      for (const Move& move : sure) equation = plus(equation, *move.clue, move.times);
      if (length(equation.terms) < before) cancel(std::move(equation), choices);
    } else if (!best.empty() && choices) {
      for (const Move& move : best) cancel(plus(equation, *move.clue, move.times), choices - 1);
    } else {
      for (const Move& move : moves) {
        if (length(equation.terms) - move.gain <= kMostTerms)
          keep(plus(equation, *move.clue, move.times));
      }
    }
  }

  void keep(const Equation& equation) {
    if (equation.clues.empty() || length(equation.terms) > kMostTerms) return;
    std::uint64_t fingerprint = equation.clues.size();
    for (const auto [cell, weight] : equation.terms) fingerprint += weight * salt_of(cell);
    if (met_.insert(fingerprint).second) found_.push_back(equation);
  }

  const std::vector<Equation>& clues_;
  std::vector<Equation>& found_;
  std::vector<long long> weights_;
  std::unordered_set<std::uint64_t> met_;
};

void offer_sums(Context& context, int size, Technique technique, int surcharge) {
  if (!context.out.wants(technique, surcharge + 1)) return;
  Extremes extremes(context);
  for (const Equation& sum : sums_of_houses(context, size)) {
    const int effort = surcharge + length(sum.clues) / 2;
    if (context.stop.stopped()) return;
    if (!context.out.wants(technique, effort + 1)) continue;
    offer_listed(context, sum, technique, effort);
    for (int sign : {1, -1}) extremes.offer(sum, sign, technique, effort);
  }
}

}  // namespace

const std::vector<Equation>& sums_of_houses(Context& context, int size) {
  Arithmetic& arithmetic = arithmetic_of(context);
  auto& sums = arithmetic.sums[size];
  if (sums) return *sums;
  Canceller canceller(context, sums.emplace());
  if (arithmetic.clues.empty()) return *sums;
  const Model& model = context.model;
  HouseSets sets = size ? neighbouring_houses(model, size) : crossing_lines(model);
  if (!size) std::ranges::move(lines_against_regions(model), std::back_inserter(sets));
  for (const auto& houses : sets) {
    if (!context.stop.stopped()) canceller.add(house_equation(model, houses));
  }
  return *sums;
}

void find_house_sums(Context& context, int houses) {
  offer_sums(context, houses, Technique::house_sums, kEachSummand * (houses - 1));
}

void find_set_sums(Context& context) { offer_sums(context, 0, Technique::set_sums, 0); }

}  // namespace gridwright::logic
