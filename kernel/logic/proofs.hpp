// Why a step holds. explainer/proofs.py has the same shapes under the same names.
//
// A cell is a variable's number, a house or group an index in `Model::groups`, and a clue one in
// `Model::clues`. `size` is how many things a reader must look at.

#pragma once

#include <optional>
#include <tuple>
#include <variant>
#include <vector>

#include "logic/bits.hpp"

// Lists a struct's fields for json.cpp.
#define GRIDWRIGHT_FIELDS(Type, ...)                           \
  static constexpr const char* kName = #Type;                  \
  static constexpr const char* kFieldNames = #__VA_ARGS__ ","; \
  auto fields() const { return std::tie(__VA_ARGS__); }

namespace gridwright::logic {

using Ints = std::vector<int>;

// Some values of one cell.
struct Marks {
  int cell;
  Mask values;
};

// The step's placement is all that is left: of a house's digit, or else of its cell.
struct Single {
  std::optional<int> house;
  GRIDWRIGHT_FIELDS(Single, house)
  int size() const { return 0; }
};

// Cells of one group and the digits that they share.
struct Subset {
  int group;
  Ints cells;
  Mask digits;
  GRIDWRIGHT_FIELDS(Subset, group, cells, digits)
  int size() const { return length(cells); }
};

// The base houses hold a digit only in as many cover houses, or in the fins. Pointing and claiming
// have one base house, and a common peer has only fins.
struct Fish {
  int digit;
  Ints base_houses, cover_houses, places, fins;
  std::optional<int> house_with_one_place;  // In the direct forms, once the fish has done its work.
  GRIDWRIGHT_FIELDS(Fish, digit, base_houses, cover_houses, places, fins, house_with_one_place)
  int size() const { return length(places); }
};

// If the house's digit is not in `near`, it is in `far`.
struct StrongLink {
  int house;
  Ints near, far;
  GRIDWRIGHT_FIELDS(StrongLink, house, near, far)
};

// Each link's far end sees the next one's near end.
struct StrongLinks {
  int digit;
  std::vector<StrongLink> links;
  GRIDWRIGHT_FIELDS(StrongLinks, digit, links)
  int size() const {
    int cells = 0;
    for (const StrongLink& link : links) cells += length(link.near) + length(link.far);
    return cells;
  }
};

// The digit is in all the cells of one colour, and in none of the other.
struct Colouring {
  int digit;
  Ints houses, first_colour, second_colour;
  GRIDWRIGHT_FIELDS(Colouring, digit, houses, first_colour, second_colour)
  int size() const { return length(first_colour) + length(second_colour); }
};

// Whichever candidate of the pivot is true, it or a pincer holds the digit. The pivot is one cell,
// or a house's two places for another digit.
struct Wing {
  int digit;
  std::vector<Marks> pivot, pincers;
  std::optional<int> house;
  GRIDWRIGHT_FIELDS(Wing, digit, pivot, pincers, house)
  int size() const { return length(pivot) + length(pincers); }
};

// Two subsets with one digit to spare each. A restricted digit can be in only one of them.
struct AlmostLockedSets {
  Subset first, second;
  Mask restricted;
  GRIDWRIGHT_FIELDS(AlmostLockedSets, first, second, restricted)
  int size() const { return first.size() + second.size(); }
};

// The core lies in both wings' houses. The wings share no digit, and there are as many digits as
// cells in all.
struct SueDeCoq {
  Ints core;
  Mask core_digits;
  Subset first, second;
  GRIDWRIGHT_FIELDS(SueDeCoq, core, core_digits, first, second)
  int size() const { return length(core) + first.size() + second.size(); }
};

// The digit is in one of the cells.
struct Claim {
  int digit;
  Ints cells;
  GRIDWRIGHT_FIELDS(Claim, digit, cells)
};

// If `near` is false, `far` is true: the cells hold all but one of the digits or, if there are no
// cells, the house has no other place for its digit.
struct EitherOr {
  Claim near, far;
  int house;
  Ints cells;
  Mask digits;
  GRIDWRIGHT_FIELDS(EitherOr, near, far, house, cells, digits)
};

// Each link's far claim rules out the next one's near claim, so one of the two ends is true.
struct EitherOrs {
  std::vector<EitherOr> links;
  GRIDWRIGHT_FIELDS(EitherOrs, links)
  int size() const {
    int cells = 0;
    for (const EitherOr& link : links) {
      cells += length(link.cells) + length(link.near.cells) + length(link.far.cells);
    }
    return cells;
  }
};

// The first corner has only the pair. Two houses of the third have the digit only in the corners.
struct HiddenRectangle {
  Ints corners;
  Mask pair;
  int digit;
  Ints houses;
  GRIDWRIGHT_FIELDS(HiddenRectangle, corners, pair, digit, houses)
  int size() const { return length(corners); }
};

// Without its extra candidates, the puzzle would have a second solution. The pattern is a loop of
// cells that share a pair of digits, or else every empty cell that is tied to the extras.
struct DeadlyPattern {
  Ints loop;
  Mask pair;
  std::vector<Marks> extras;
  std::optional<Subset> locked;    // A digit that a house has only in the cells with extras.
  std::optional<Subset> partners;  // Cells that form a naked subset with the extras.
  GRIDWRIGHT_FIELDS(DeadlyPattern, loop, pair, extras, locked, partners)
  int size() const {
    return loop.empty() ? length(extras) : length(loop) + (partners ? partners->size() : 0);
  }
};

// The sets of digits that some empty cells can hold. There are none if there are too many.
struct Combinations {
  Ints cells;
  std::vector<Ints> ways;
  GRIDWRIGHT_FIELDS(Combinations, cells, ways)
};

// What one clue allows, given the candidates or given only the placed digits.
struct OneClue {
  int clue;
  bool on_candidates;
  Combinations combinations;
  GRIDWRIGHT_FIELDS(OneClue, clue, on_candidates, combinations)
  int size() const { return 0; }
};

// Two runs, and what each allows where they cross.
struct Crossing {
  Ints runs;
  std::vector<Mask> allowed;
  GRIDWRIGHT_FIELDS(Crossing, runs, allowed)
  int size() const { return 0; }
};

struct Term {
  int cell;
  long long weight;
  GRIDWRIGHT_FIELDS(Term, cell, weight)
};

// The houses and the added clues, less the subtracted clues, say that the terms make the total.
struct DerivedSum {
  Ints houses, added_clues, subtracted_clues;
  std::vector<Term> terms;
  long long total;
  Combinations combinations;
  GRIDWRIGHT_FIELDS(DerivedSum, houses, added_clues, subtracted_clues, terms, total, combinations)
  int size() const { return length(terms); }
};

// The empty cells that a clue has in a house, or one cell alone.
struct HousePart {
  std::optional<int> clue;
  Ints cells;
  GRIDWRIGHT_FIELDS(HousePart, clue, cells)
};

// The rest of the house leaves one part no room for some sets of digits.
struct SharedHouse {
  int house;
  HousePart narrowed;
  std::vector<HousePart> others;
  std::vector<Mask> failing_sets;
  Mask confined;  // Digits that the house has only in the narrowed part.
  GRIDWRIGHT_FIELDS(SharedHouse, house, narrowed, others, failing_sets, confined)
  int size() const {
    int cells = length(narrowed.cells);
    for (const HousePart& part : others) cells += length(part.cells);
    return cells;
  }
};

// What a statement follows from. Its `source` is that cell, peer, house, clue or inner trial.
enum class Why { supposed, cell, peer, house, clue, trial };

// "The cell is one of these values", or "is none of them".
struct Link {
  int cell;
  Mask values;
  bool holds;
  Why why;
  int source;
  GRIDWRIGHT_FIELDS(Link, cell, values, holds, why, source)
};

// The first link is supposed, and each other follows from the one before it alone.
struct Chain {
  std::vector<Link> links;
  GRIDWRIGHT_FIELDS(Chain, links)
  int size() const { return length(links); }
};

// The chains start from each place for a digit in the house, or else from each candidate of a
// cell, and all end alike.
struct Cases {
  std::optional<int> house;
  std::vector<Chain> chains;
  GRIDWRIGHT_FIELDS(Cases, house, chains)
  int size() const {
    int links = 0;
    for (const Chain& chain : chains) links += chain.size();
    return links;
  }
};

// A cell with no candidate, a house with no place for these values, or a clue that cannot be met.
struct Contradiction {
  Why why;
  int source;
  Mask values;
  GRIDWRIGHT_FIELDS(Contradiction, why, source, values)
};

// Each consequence follows from the supposition and all those before it.
struct Trial {
  Link supposed;
  std::vector<Link> consequences;
  Contradiction contradiction;
  GRIDWRIGHT_FIELDS(Trial, supposed, consequences, contradiction)
  int size() const { return length(consequences) + 2; }
};

// A trial with trials inside it. Each holds given the consequences before the one that names it.
struct NestedTrial {
  Trial outer;
  std::vector<Trial> inner;
  GRIDWRIGHT_FIELDS(NestedTrial, outer, inner)
  int size() const {
    int links = outer.size();
    for (const Trial& trial : inner) links += trial.size();
    return links;
  }
};

using Proof = std::variant<Single, Subset, Fish, StrongLinks, Colouring, Wing, AlmostLockedSets,
                           SueDeCoq, EitherOrs, HiddenRectangle, NestedTrial, DeadlyPattern,
                           OneClue, Crossing, DerivedSum, SharedHouse, Chain, Cases, Trial>;

}  // namespace gridwright::logic
