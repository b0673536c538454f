// What follows from a supposition in a few moves, each of which a reader can check at a glance.

#pragma once

#include <optional>
#include <vector>

#include "logic/finders.hpp"

namespace gridwright::logic {

// Reading one thing: a cell with one or two candidates, a digit of a house, or a figure.
struct Move {
  Why why;
  int source;  // The cell, the house, or an index in `Lookahead::figures_`.
  int detail;  // The cell's partner in a naked pair or else -1, or the house's digit.
};

// A move and the candidates that it removes.
struct Option {
  Move move;
  std::vector<Marks> removals;
};

class Lookahead {
 public:
  explicit Lookahead(Context& context);

  // The removals that make a cell one of these values, or a figure one of these ways.
  std::vector<Marks> supposing(Marks marks) const;
  std::vector<Marks> supposing(const Figure& figure, const WaySet& ways) const;

  // The moves, at most `most`, after which something fails. Each uses what the last removed.
  std::optional<std::vector<Move>> refute(const std::vector<Marks>& start, int most);

  // Calls `visit(moves, removals)` for the start and each sequence of at most `most` moves.
  template <class Visit>
  void explore(const std::vector<Marks>& removals, int most, Visit&& visit) {
    visit(path_, removals);
    if (most == 0 || context_.stop.stopped()) return;
    const int mark = apply(removals);
    std::vector<Option> options;
    if (!look(removals, &options)) {
      for (const Option& option : options) {
        path_.push_back(option.move);
        explore(option.removals, most - 1, visit);
        path_.pop_back();
      }
    }
    undo(mark);
  }

  // The moves as a reader needs them, to end in the removal of `goals` or, with none, in a failure.
  // Their premises go to the step being written.
  Branch prove(const std::vector<Marks>& start, const std::vector<Move>& moves,
               const std::vector<Marks>& goals);

 private:
  int apply(const std::vector<Marks>& removals);
  void undo(int mark);
  Mask open(int cell) const { return position_.placed(cell) ? 0 : domains_[cell]; }

  // Looks at all that the removals touch. Returns a failure, or else adds each useful move.
  std::optional<Failure> look(const std::vector<Marks>& removals, std::vector<Option>* options);
  std::optional<Failure> look_at_house(int house, Mask removed, std::vector<Option>* options);
  bool can_fill(const Figure& figure);
  bool follow_pairs(const Figure& line);
  // These two speak of the figure that `can_fill` last passed.
  Mask left_in(const Figure& figure, int cell) const;
  std::vector<Marks> removals_by(const Figure& figure) const;
  Mask places(int house, int digit) const;
  std::vector<Marks> removals_of(Move move);
  std::vector<Marks> removals_by(const Figure& figure, const WaySet& ways) const;
  void remove_seen(Cells seeing, Mask values, std::vector<Marks>& removals) const;

  bool fails_within(const std::vector<Marks>& removals, int waves);
  bool search(const std::vector<Marks>& removals, int moves);
  Consequence describe(Move move, const std::vector<Marks>& used);

  Context& context_;
  const Model& model_;
  const Position& position_;
  std::vector<Figure*> figures_;  // Those that are listed, and then those with too many ways.
  std::vector<std::vector<int>> figures_of_;
  std::vector<Mask> domains_, house_removed_;
  std::vector<Marks> trail_;
  std::vector<Move> path_;
  std::vector<int> touched_houses_, touched_figures_;
  WaySet ways_;
  std::vector<Mask> kept_;  // In place of `ways_`, for each cell of a figure that is not listed.
};

}  // namespace gridwright::logic
