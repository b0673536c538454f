// The one model that search and logic both work on. See core/model.py for what it means.
#pragma once

#include <array>
#include <compare>
#include <deque>
#include <span>
#include <vector>

#include "common/mask.hpp"
#include "gridwright.h"
#include "model/layers.hpp"

namespace gridwright {

struct Distinct {
  std::vector<Var> vars;  // in ascending order
  gw_group_role role;
};

// Records that a rule narrows a domain, so that logic can take a step for it.
struct Restriction {
  Var var;
  Mask allowed;
};

struct Term {
  Var var;
  std::int64_t weight;
  auto operator<=>(const Term&) const = default;
};

struct Sum {
  std::vector<Term> terms;
  std::int64_t total;

  // Leaves one term for each variable, in ascending order, and none that weighs nothing.
  void merge_terms();
  auto operator<=>(const Sum&) const = default;
};

// For each value of one variable, the values that it allows another.
using Table = std::array<Mask, kValues>;

struct Pair {
  Var a, b;
  int table;
};

struct Automaton {
  std::vector<Var> vars;
  const Layers* layers;
  gw_automaton_role role;
};

struct Connected {
  std::vector<Var> vars;
  std::vector<std::array<int, 2>> ends;
  int value;
  std::vector<int> anchors;  // nodes that other constraints give an edge of this value
};

// A Latin square. Its lines are named by their place among the model's Distincts.
struct LatinGrid {
  std::vector<int> rows, columns;
};

// The first `places` variables are cells or edges. The others are helpers.
struct Model {
  int places = 0;
  Mask alphabet = 0;
  bool paths = false;           // the places are edges, and the values colours
  std::vector<Mask> alphabets;  // all that each variable could ever take
  std::vector<Mask> domains;    // what the givens leave of that

  std::vector<Distinct> distincts;
  std::vector<Restriction> restrictions;
  std::vector<Sum> sums;
  std::vector<Pair> pairs;
  std::vector<Automaton> automata;
  std::vector<Connected> connections;
  std::vector<LatinGrid> grids;

  // Shared by any number of pairs and automata.
  std::vector<Table> tables;
  std::deque<Layers> machines;

  Mask digits_of(std::span<const Var> cells) const;
  // Whether distinct cells have only as many values as they need.
  bool is_house(std::span<const Var> cells) const;

  // The one validation. Each refuses what could overflow or index out of range, or else puts the
  // constraint in its normal form.
  gw_error prepare(Distinct& distinct) const;
  gw_error prepare(Restriction& restriction) const;
  gw_error prepare(Sum& sum) const;
  gw_error prepare(Pair& pair) const;
  gw_error prepare(Automaton& automaton) const;
  gw_error prepare(Connected& connected) const;
  gw_error prepare(LatinGrid& grid) const;
  gw_error check_variables(std::span<const Var> vars) const;
  gw_error check_domains(std::span<const Mask> domains) const;

  // Takes states numbered within their layer.
  gw_error add_machine(std::span<const gw_arc> arcs, std::span<const int> layer_sizes);
  // Follows the drop of a Distinct. A grid of which it was a line goes too.
  void renumber_grids_without(int index);
};

inline constexpr int kMostVariables = 1 << 20;

}  // namespace gridwright
