#pragma once

#include <cstdint>
#include <vector>

#include "logic/model.hpp"

namespace gridwright::logic {

// What one clue allows of its cells. It may allow too much of a large clue, never too little.
struct Fit {
  bool possible = true;
  std::vector<Mask> kept;
  // The rest is known only of a clue small enough to go through.
  int combinations = 0;         // Fillings that differ in more than order, counted up to kManyWays.
  std::vector<long long> ways;  // The undecided cells' values in each, five bits a value.
  int undecided = 0;            // How many values each of `ways` has.
  Mask required = 0;            // The values that the undecided cells hold in every filling.
};

inline constexpr int kManyWays = 19;
inline constexpr int kMostArrangedCells = 10;

class Filter {
 public:
  explicit Filter(const Model& model) : model_(model) {}

  // Each of these takes the domains of all variables. The result lasts until the next call.
  const Fit& fit(const Clue& clue, const std::vector<Mask>& domains);
  // Only what the least and greatest values of a sum's other cells allow.
  const Fit& bounds(const Clue& clue, const std::vector<Mask>& domains);
  // Only `possible` and `kept`, remembered, for chains and trials.
  const Fit& quick(int clue, const std::vector<Mask>& domains);
  // Lists every filling as a row of one bit a cell. False if there may be too many.
  bool fillings(const Clue& clue, const std::vector<Mask>& domains, std::vector<Mask>& rows);

 private:
  static constexpr int kMemoCells = 9;
  struct Memo {
    int clue = -1;
    bool possible = false;
    Mask asked[kMemoCells], kept[kMemoCells];
  };

  void load(const Clue& clue, const std::vector<Mask>& domains);
  bool few_fillings() const;
  void by_bounds(const Clue& clue);
  void by_layers(const Clue& clue);
  void by_listing(const Clue& clue);
  void list(const Clue& clue, int index, long long state);
  void record();
  bool by_digit_sets(const Clue& clue);
  void choose_digits(Mask offered, int wanted, long long total, Mask chosen);
  void arrange_digits(Mask digits);

  const Model& model_;
  Fit fit_;
  std::vector<Mask> asked_, chosen_, rivals_;
  std::vector<int> open_, reached_;
  std::vector<long long> least_, most_;
  std::vector<std::uint64_t> met_;
  std::vector<Mask>* rows_ = nullptr;
  std::vector<Memo> memos_;
};

// Narrows the edges of one colour to those that can join its anchors, and with `bridges`, also
// forces the edges without which they fall apart. `kept` holds the edges' domains.
bool narrow_connection(const Clue& clue, std::vector<Mask>& kept, bool bridges);

}  // namespace gridwright::logic
