// Linear clues and whole houses as equations that can be added and subtracted.

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/finders.hpp"

namespace gridwright::logic {

// The houses and clues, each taken so many times, say that the terms make the total.
struct Equation {
  std::vector<Multiple> houses, clues;
  std::vector<Term> terms;  // By rising cell.
  long long total = 0;
};

// What a cell adds to the fingerprint of a weighted set of cells.
constexpr std::uint64_t salt_of(int cell) {
  std::uint64_t salt = (cell + 1) * 0x9e3779b97f4a7c15;
  salt = (salt ^ salt >> 30) * 0xbf58476d1ce4e5b9;
  return salt ^ salt >> 27;
}

// The sums over cells, and the pairs of cells that must be equal.
std::vector<Equation> clue_equations(const Model& model);
// The houses alone, with no clue taken away.
Equation house_equation(const Model& model, const std::vector<Multiple>& houses);
Equation plus(const Equation& first, const Equation& second, int times);

// Sets of houses that a person would add up, or set against each other.
using HouseSets = std::vector<std::vector<Multiple>>;
// So many houses that lie together.
HouseSets neighbouring_houses(const Model& model, int size);
// Neighbouring lines against the regions that lie mostly within them.
HouseSets lines_against_regions(const Model& model);
// Rows and columns against each other and against boxes, as in Phistomefel's ring.
HouseSets crossing_lines(const Model& model);

// What depends on the model alone, worked out when first wanted.
struct Arithmetic {
  static constexpr int kMostHouses = 4;
  std::vector<Equation> clues;
  // By the number of houses. The first holds houses set against each other.
  std::optional<std::vector<Equation>> sums[kMostHouses + 1];
  std::optional<std::vector<Equation>> leftovers, equal_sets;
};

Arithmetic& arithmetic_of(Context& context);
// What is left of so many houses once clues have cancelled their cells. With a size of 0, the
// houses are set against each other.
const std::vector<Equation>& sums_of_houses(Context& context, int size);

}  // namespace gridwright::logic
