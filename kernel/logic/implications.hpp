#pragma once

#include <vector>

#include "logic/finders.hpp"

namespace gridwright::logic {

// Which single statements follow from which, in the position as it stands. A statement is a
// candidate's number times two, plus one if it says that the candidate is true.
class Implications {
 public:
  struct Kinds {
    bool one_of_two;  // A cell of two candidates that is not one is the other.
    bool only_one;    // A cell that is one value is no other.
    bool houses;      // A digit with two places in a house that is not in one is in the other.
    bool clues;
  };

  // If the stop token ends this early, the graph must not be explored.
  Implications(Context& context, Kinds kinds);

  int statements() const { return 2 * length(candidates_); }
  int statement(int cell, int value, bool holds) const {
    return 2 * (first_[cell] + count(context_.position[cell] & (bit(value) - 1))) + holds;
  }
  Marks about(int statement) const { return candidates_[statement / 2]; }

  // Finds the shortest ways from `start`, of at most `longest` links, or until `goal` is reached.
  void explore(int start, int longest, int goal = -1);
  const std::vector<int>& reached() const { return queue_; }
  int distance(int statement) const { return distance_[statement]; }  // Or -1.
  // The way that was found. Its premises go to the step being written.
  Chain chain_to(int end);

 private:
  struct Edge {
    int to;
    Why why;
    int source;
  };

  void add_clue_edges(int cell, Mask supposed);

  Context& context_;
  std::vector<Marks> candidates_;
  std::vector<int> first_, first_edge_;
  std::vector<Edge> edges_;
  std::vector<int> queue_, distance_, previous_, arrival_;
};

}  // namespace gridwright::logic
