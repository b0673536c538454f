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

// A house or a clue, added so many times or, if that is negative, subtracted.
struct Multiple {
  int index, times;
  GRIDWRIGHT_FIELDS(Multiple, index, times)
};

// The lowest digits for one cell or some of a group, or with a negative weight, the highest.
struct Extreme {
  std::optional<int> group;
  Ints cells;
  int weight;
  Mask digits;
  Mask needed;  // Digits that the house has only in these cells.
  Mask held;    // Digits that the step shows to be in them.
  GRIDWRIGHT_FIELDS(Extreme, group, cells, weight, digits, needed, held)
};

// The houses and clues say that the terms make the total. Either the extremes of the empty cells
// leave little to spare, or there are few combinations.
struct CombinedSum {
  std::vector<Multiple> houses, clues;
  std::vector<Term> terms;
  long long total;
  std::vector<Extreme> extremes;
  Combinations combinations;
  bool in_order;  // Each way gives the digits cell by cell.
  GRIDWRIGHT_FIELDS(CombinedSum, houses, clues, terms, total, extremes, combinations, in_order)
  int size() const { return length(terms) + length(houses) + length(clues); }
};

// Two sets of houses hold the same digits, and so do the cells that they do not share.
struct EqualSets {
  Ints houses, other_houses, cells, other_cells;
  Mask digits;
  bool owed;   // The other cells have the digits more often. If not, they have room for no more.
  bool fills;  // What is owed takes up all the empty cells.
  GRIDWRIGHT_FIELDS(EqualSets, houses, other_houses, cells, other_cells, digits, owed, fills)
  int size() const { return 2 * length(cells); }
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

// Below, `clues` is one clue, or the pairs that make up a line.

// Each way to fill the cells with one removed candidate repeats a digit in a group. Up to four
// of those ways are listed.
struct Repeats {
  Ints clues, cells;
  Marks example;
  std::vector<Ints> ways;
  GRIDWRIGHT_FIELDS(Repeats, clues, cells, example, ways)
  int size() const { return length(cells); }
};

// Every way to fill the clues has the digit in one of the places.
struct HeldDigit {
  Ints clues;
  int digit;
  Ints places;
  GRIDWRIGHT_FIELDS(HeldDigit, clues, digit, places)
  int size() const { return length(places); }
};

// Whatever the cell is, the house has only the twin for that digit.
struct EqualCells {
  int cell, twin, house;
  GRIDWRIGHT_FIELDS(EqualCells, cell, twin, house)
  int size() const { return 2; }
};

// The cells of a clue hold at least so many digits of a class.
struct Need {
  Ints clues, cells;
  int fewest;
  GRIDWRIGHT_FIELDS(Need, clues, cells, fewest)
};

// The houses lack `supply` of the digits. The needs, and cells with no other candidates, leave too
// few for the narrowed clue or, without one, none for any other cell.
struct DigitCount {
  Ints houses;
  Mask digits;
  int supply;
  std::vector<Need> needs;
  Ints cells;
  std::optional<Need> narrowed;
  GRIDWRIGHT_FIELDS(DigitCount, houses, digits, supply, needs, cells, narrowed)
  int size() const { return 2 * length(needs) + length(cells); }
};

// A cell with no candidate, a house with no place for a digit, clues that cannot be met, or
// (`Why::peer`) a group in which these cells have too few digits between them.
struct Failure {
  Why why;
  int source;
  Mask digits;
  Ints clues, cells;
  GRIDWRIGHT_FIELDS(Failure, why, source, digits, clues, cells)
};

// The sets of digits that lead to one failure.
struct Crowded {
  std::vector<Ints> sets;
  Failure failure;
  GRIDWRIGHT_FIELDS(Crowded, sets, failure)
};

// With the supposed candidates, each set of digits that the clues can put in these cells fails.
struct Crowding {
  Ints clues, cells;
  Marks supposed;
  std::vector<Crowded> crowded;
  GRIDWRIGHT_FIELDS(Crowding, clues, cells, supposed, crowded)
  int size() const {
    int sets = 0;
    for (const Crowded& part : crowded) sets += 1 + length(part.sets);
    return sets;
  }
};

struct Held {
  int digit;
  Ints places;
  GRIDWRIGHT_FIELDS(Held, digit, places)
};

// What reading one cell, house or clue shows: what some cells can be, and where some digits are.
struct Consequence {
  Why why;
  int source;
  Ints clues;
  std::vector<Marks> narrowed;
  std::vector<Held> held;
  GRIDWRIGHT_FIELDS(Consequence, why, source, clues, narrowed, held)
};

// One case: a cell is one of some values, or else the split's cells hold these digits.
struct Branch {
  std::optional<Marks> supposed;
  Ints digits;
  std::vector<Consequence> consequences;
  std::optional<Failure> failure;
  GRIDWRIGHT_FIELDS(Branch, supposed, digits, consequences, failure)
};

// The cases of a house's digit, of some clues' cells, or else of one cell. Each fails or makes the
// step's removals. One case alone fails, and is what the step removes.
struct Split {
  std::optional<int> house;
  Ints clues, cells;
  std::vector<Branch> branches;
  GRIDWRIGHT_FIELDS(Split, house, clues, cells, branches)
  int size() const {
    int facts = 0;
    for (const Branch& branch : branches) {
      for (const auto& each : branch.consequences)
        facts += length(each.narrowed) + length(each.held);
    }
    return facts + length(branches);
  }
};

using Proof =
    std::variant<Single, Subset, Fish, StrongLinks, Colouring, Wing, AlmostLockedSets, SueDeCoq,
                 EitherOrs, HiddenRectangle, NestedTrial, DeadlyPattern, OneClue, Crossing,
                 DerivedSum, CombinedSum, EqualSets, SharedHouse, Chain, Cases, Trial, Repeats,
                 HeldDigit, EqualCells, DigitCount, Crowding, Split>;

}  // namespace gridwright::logic
