// The nogoods learnt from conflicts, each a clause: one of its literals must hold.
//
// A literal is a set of values, so a clause names a variable at most once and stays far shorter
// than it would with one Boolean a value. Two literals of each are watched: until one of those
// fails, the clause can force nothing and is never looked at.
#pragma once

#include <span>
#include <vector>

#include "search/state.hpp"

namespace gridwright::search {

class Clauses {
 public:
  // A clause with this glue is never forgotten.
  static constexpr int kPermanent = 0;

  explicit Clauses(int variables) : variables_(variables) {}

  // The first literal is the one to force, and the second the last of the others to have failed.
  // `glue` is the number of decision levels that the clause ties together.
  Reason add(std::span<const Literal> literals, int glue);

  bool propagate(State& state, Var changed) {
    return watches_.empty() || watches_[changed].empty() || visit(state, changed);
  }

  std::span<const Literal> literals(std::uint32_t place) const {
    return {&store_[place + 1], static_cast<std::size_t>(store_[place].var)};
  }

  void note_use(std::uint32_t place) { records_[store_[place].mask].last_used = ++clock_; }

  int size() const { return count_of(records_); }

  // Drops the less useful half, since every clause slows propagation.
  void forget(State& state);

 private:
  struct Watch {
    Mask mask;
    std::uint32_t place;
    Literal blocker;  // another literal: while it holds, the clause need not be read
  };

  struct Record {
    std::uint32_t place;
    int glue;
    std::uint64_t last_used;
  };

  bool visit(State& state, Var changed);
  void watch(std::uint32_t place);

  int variables_;
  // Each clause is a header, holding its length and its record's index, and then its literals.
  std::vector<Literal> store_;
  std::vector<Record> records_;
  std::vector<std::vector<Watch>> watches_;
  std::uint64_t clock_ = 0;
};

}  // namespace gridwright::search
