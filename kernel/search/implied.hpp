// Sums that follow from a model, but that propagation would never find.
#pragma once

#include <cmath>
#include <vector>

#include "model/model.hpp"

namespace gridwright::search {

std::vector<Sum> innies_and_outies(const Model& model);
std::vector<Sum> combined_extremes(const Model& model);

// Whether every weight is 1 and the total within sight.
inline bool is_plain(const Sum& sum) {
  for (const Term& term : sum.terms) {
    if (term.weight != 1) return false;
  }
  return sum.total >= 0 && sum.total <= std::int64_t{kValues} * count_of(sum.terms);
}

// By how many standard deviations the total lies above that of values drawn at random.
inline double lean_of(const Model& model, const Sum& sum) {
  double excess = static_cast<double>(sum.total), variance = 1e-9;
  for (const auto [var, weight] : sum.terms) {
    const int low = lowest(model.alphabets[var]), high = highest(model.alphabets[var]);
    const double factor = static_cast<double>(weight), width = high - low + 1;
    excess -= factor * (low + high) / 2;
    variance += factor * factor * width * width / 12;
  }
  return excess / std::sqrt(variance);
}

}  // namespace gridwright::search
