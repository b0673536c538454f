// Which variables must differ, gathered from every constraint. So a KenKen cage within a row, or
// the shaft of an arrow within a box, gets the strength of a killer cage.
#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"
#include "search/lists.hpp"

namespace gridwright::search {

// A variable outside some cells, and the positions among them that it must differ from.
struct Onlooker {
  Mask sees;
  Var var;

  std::uint64_t key() const { return std::uint64_t{sees} << 32 | static_cast<Mask>(var); }
};

// Cells of one weight that all differ.
struct Group {
  std::int64_t weight;
  std::vector<Var> cells;
};

class Peers {
 public:
  explicit Peers(const Model& model);

  // Whether some Distinct repeats a variable, or has more variables than values.
  bool impossible() const { return impossible_; }

  std::span<const int> distincts_with(Var var) const { return distincts_[var]; }
  bool differ(Var a, Var b) const;

  // Few and large groups, which give a sum the tightest bounds.
  std::vector<Group> split(std::span<const Term> terms);

  // Those that see two cells or more, sorted.
  std::vector<Onlooker> onlookers(std::span<const Var> cells);

  Lists<Var> lists;

 private:
  bool all_differ(std::span<const Term> terms) const;
  std::vector<Group> grow_groups(std::span<const Term> terms);
  std::vector<Term> by_largest_distinct(std::span<const Term> terms);

  const Model& model_;
  Lists<int> distincts_;
  std::vector<Mask> marks_;  // by variable; all zero between uses
  std::vector<Onlooker> gathered_;
  bool impossible_ = false;
};

}  // namespace gridwright::search
