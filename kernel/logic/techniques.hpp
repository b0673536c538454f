#pragma once

#include <array>
#include <bitset>

namespace gridwright::logic {

// Every technique, with its name and its lowest rating in tenths of Sudoku Explainer's scale.
// clang-format off
#define GRIDWRIGHT_TECHNIQUES(X)                        \
  X(full_house, "full house", 10)                       \
  X(given_by_rule, "given by a rule", 10)               \
  X(crossing, "crossing diagonals", 10)                 \
  X(node, "node count", 10)                             \
  X(last_candidate, "last candidate", 11)               \
  X(hidden_single, "hidden single", 12)                 \
  X(last_cell, "last cell", 13)                         \
  X(crossing_runs, "crossing runs", 14)                 \
  X(capacity, "capacity", 15)                           \
  X(only_combination, "only combination", 15)           \
  X(impossible_digits, "impossible digits", 16)         \
  X(required_digit, "required digit", 16)               \
  X(bounds, "least and greatest sums", 16)              \
  X(direct_pointing, "direct pointing", 17)             \
  X(innies, "innies and outies", 17)                    \
  X(in_and_out, "in and out", 18)                       \
  X(direct_claiming, "direct claiming", 19)             \
  X(clue_pointing, "clue pointing", 19)                 \
  X(combinations, "combinations", 20)                   \
  X(direct_hidden_pair, "direct hidden pair", 20)       \
  X(cut_off, "cut-off colour", 22)                      \
  X(naked_single, "naked single", 23)                   \
  X(direct_hidden_triple, "direct hidden triple", 25)   \
  X(bottleneck, "bottleneck", 25)                       \
  X(pointing, "pointing", 26)                           \
  X(claiming, "claiming", 28)                           \
  X(stranding, "stranded node", 28)                     \
  X(common_peer, "common peer", 29)                     \
  X(naked_pair, "naked pair", 30)                       \
  X(cut_cells, "cut cells", 30)                         \
  X(clue_in_houses, "clue in its houses", 31)           \
  X(held_digit, "held digit", 31)                       \
  X(x_wing, "X-wing", 32)                               \
  X(clue_claiming, "clue claiming", 32)                 \
  X(hidden_pair, "hidden pair", 34)                     \
  X(clue_chain, "clue chain", 34)                       \
  X(naked_triple, "naked triple", 36)                   \
  X(leftovers, "law of leftovers", 36)                  \
  X(swordfish, "swordfish", 38)                         \
  X(hidden_triple, "hidden triple", 40)                 \
  X(skyscraper, "skyscraper", 40)                       \
  X(combined_sums, "combined sums", 40)                 \
  X(kite, "two-string kite", 41)                        \
  X(turbot_fish, "turbot fish", 42)                     \
  X(xy_wing, "XY-wing", 42)                             \
  X(clash, "clashing combinations", 42)                 \
  X(house_sums, "sums of houses", 42)                   \
  X(finned_x_wing, "finned X-wing", 43)                 \
  X(empty_rectangle, "empty rectangle", 43)             \
  X(grouped_turbot_fish, "grouped turbot fish", 43)     \
  X(xyz_wing, "XYZ-wing", 44)                           \
  X(unique_rectangle, "unique rectangle", 45)           \
  X(unique_loop, "unique loop", 46)                     \
  X(parity, "parity", 46)                               \
  X(naked_quad, "naked quad", 50)                       \
  X(jellyfish, "jellyfish", 52)                         \
  X(hidden_quad, "hidden quad", 54)                     \
  X(colouring, "colouring", 54)                         \
  X(three_links, "three strong links", 54)              \
  X(wxyz_wing, "WXYZ-wing", 55)                         \
  X(bug, "BUG", 56)                                     \
  X(sharing, "sharing out a house", 56)                 \
  X(finned_swordfish, "finned swordfish", 57)           \
  X(counting, "counting digits", 57)                    \
  X(equal_cells, "equal cells", 58)                     \
  X(neighbouring_clue, "neighbouring clue", 59)         \
  X(equal_sets, "set equivalence", 62)                  \
  X(als_xz, "ALS-XZ", 63)                               \
  X(class_colouring, "colouring by class", 64)          \
  X(dead_end, "dead end", 64)                           \
  X(w_wing, "W-wing", 66)                               \
  X(finned_jellyfish, "finned jellyfish", 66)           \
  X(x_chain, "X-chain", 66)                             \
  X(xy_chain, "XY-chain", 66)                           \
  X(set_sums, "sums of equal sets", 66)                 \
  X(aic, "alternating inference chain", 70)             \
  X(hidden_rectangle, "hidden rectangle", 70)           \
  X(sue_de_coq, "Sue de Coq", 70)                       \
  X(trial, "trial", 70)                                 \
  X(grouped_chain, "grouped chain", 73)                 \
  X(digit_trial, "single-digit trial", 75)              \
  X(case_split, "case split", 76)                       \
  X(als_xy_wing, "ALS-XY-wing", 78)                     \
  X(forcing_chains, "forcing chains", 80)               \
  X(als_chain, "ALS chain", 82)                         \
  X(nested_trial, "nested trial", 100)                  \
  X(deep_trial, "exhaustive trial", 105)

#define GRIDWRIGHT_ID(id, name, rating) id,
#define GRIDWRIGHT_ENTRY(id, name, rating) Entry{name, rating},
// clang-format on

enum class Technique { GRIDWRIGHT_TECHNIQUES(GRIDWRIGHT_ID) };

struct Entry {
  const char* name;
  int rating;
};

inline constexpr std::array kTechniques{GRIDWRIGHT_TECHNIQUES(GRIDWRIGHT_ENTRY)};
using TechniqueSet = std::bitset<kTechniques.size()>;

constexpr int number(Technique technique) { return static_cast<int>(technique); }
constexpr int base(Technique technique) { return kTechniques[number(technique)].rating; }

// Sudoku Explainer's surcharge on a chain: a tenth at 4, 6, 8, 12, 16, 24... inner nodes.
constexpr int length_surcharge(int nodes) {
  int tenths = 0;
  for (int bound = 4; nodes - 2 > bound; ++tenths) {
    bound = tenths % 2 ? bound * 4 / 3 : bound * 3 / 2;
  }
  return tenths;
}

}  // namespace gridwright::logic
