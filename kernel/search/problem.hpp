// A model as Python states it: see core/model.py.
#pragma once

#include <array>
#include <compare>
#include <memory>
#include <span>
#include <vector>

#include "search/mask.hpp"

namespace gridwright::search {

struct Term {
  Var var;
  std::int64_t weight;
  auto operator<=>(const Term&) const = default;
};

struct Sum {
  std::vector<Term> terms;
  std::int64_t total;

  // Makes one term of each variable, and drops those that weigh nothing.
  void merge_terms();
  auto operator<=>(const Sum&) const = default;
};

// For each value of one variable, the values that it allows another.
using Table = std::array<Mask, kValues>;

struct Pair {
  Var a, b;
  int table;
};

struct Arc {
  int from;
  Mask values;
  int to;
};

// An unrolled machine. States are numbered through all layers, from 0 to `states` - 1, which is
// the accepting one.
struct Layers {
  std::vector<Arc> arcs;
  std::vector<int> starts{0};
  int states = 1;

  // Takes states numbered within their layer.
  void append(std::span<const Arc> layer, bool last);
  int length() const { return count_of(starts) - 1; }

 private:
  int first_of_layer_ = 0;
};

struct Automaton {
  std::vector<Var> vars;
  std::shared_ptr<const Layers> layers;
};

struct Connected {
  std::vector<Var> vars;
  std::vector<std::array<int, 2>> ends;
  int value;
};

struct Problem {
  // All that each variable could ever take. A search starts from these or from less.
  std::vector<Mask> alphabets;
  std::vector<std::vector<Var>> distincts;
  std::vector<Sum> sums;
  std::vector<Table> tables;
  std::vector<Pair> pairs;
  std::vector<Automaton> automata;
  std::vector<Connected> connections;

  Mask digits_of(std::span<const Var> cells) const;
  // Whether distinct cells have only as many values as they need.
  bool is_house(std::span<const Var> cells) const;
};

// Throws std::invalid_argument unless every index is in range and no sum can overflow.
void validate(const Problem& problem);

// Puts the variables of sums and Distincts in order, each once in a sum. Needs a valid problem.
void normalise(Problem& problem);

}  // namespace gridwright::search
