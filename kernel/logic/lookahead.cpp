#include "logic/lookahead.hpp"

namespace gridwright::logic {

Lookahead::Lookahead(Context& context)
    : context_(context),
      model_(context.model),
      position_(context.position),
      figures_(listed_figures(context)),
      figures_of_(model_.places),
      domains_(position_.domains()),
      house_removed_(model_.groups.size()) {
  for (Figure* figure : context.figures.unlisted()) figures_.push_back(figure);
  for (int number = 0; number < length(figures_); ++number) {
    for (int cell : figures_[number]->cells) figures_of_[cell].push_back(number);
  }
}

int Lookahead::apply(const std::vector<Marks>& removals) {
  const int mark = length(trail_);
  for (const auto [cell, values] : removals) {
    trail_.push_back({cell, values & domains_[cell]});
    domains_[cell] &= ~values;
  }
  return mark;
}

void Lookahead::undo(int mark) {
  for (; length(trail_) > mark; trail_.pop_back()) {
    domains_[trail_.back().cell] |= trail_.back().values;
  }
}

void Lookahead::remove_seen(Cells seeing, Mask values, std::vector<Marks>& removals) const {
  seeing.visit([&](int cell) {
    if (open(cell) & values) removals.push_back({cell, domains_[cell] & values});
  });
}

std::vector<Marks> Lookahead::supposing(Marks marks) const {
  std::vector<Marks> removals{{marks.cell, domains_[marks.cell] & ~marks.values}};
  if (single(marks.values)) remove_seen(model_.seen[marks.cell], marks.values, removals);
  return removals;
}

std::vector<Marks> Lookahead::supposing(const Figure& figure, const WaySet& ways) const {
  return removals_by(figure, ways);
}

// From neighbour to neighbour along a long line, as when it is coloured high and low.
bool Lookahead::follow_pairs(const Figure& line) {
  for (std::vector<Mask> before; before != kept_;) {
    before = kept_;
    for (int c : line.clues) {
      const Clue& pair = model_.clues[c];
      Mask &first = kept_[line.index[pair.cells[0]]], &second = kept_[line.index[pair.cells[1]]];
      Mask partners = 0;
      for (int value : each(first)) {
        partners |= pair.allowed[value];
        if (!(pair.allowed[value] & second)) first &= ~bit(value);
      }
      if (!(second &= partners)) return false;
    }
  }
  return true;
}

bool Lookahead::can_fill(const Figure& figure) {
  if (!figure.ways) {
    kept_.clear();
    for (int cell : figure.cells) kept_.push_back(domains_[cell]);
    if (length(figure.clues) > 1) return follow_pairs(figure);
    const auto& cells = model_.clues[figure.clues[0]].cells;
    const Fit& fit = context_.filter.quick(figure.clues[0], domains_);
    for (int i = 0; i < length(cells); ++i) kept_[figure.index[cells[i]]] &= fit.kept[i];
    return fit.possible;
  }
  ways_ = figure.all;
  for (int at : each(figure.open)) {
    const int cell = figure.cells[at];
    for (int value : each(position_[cell] & ~domains_[cell])) {
      for (int word = 0; word < length(ways_); ++word) ways_[word] &= ~figure.with(at, value, word);
    }
  }
  return std::ranges::any_of(ways_, [](Word word) { return word != 0; });
}

Mask Lookahead::left_in(const Figure& figure, int cell) const {
  if (!figure.ways) return kept_[figure.index[cell]];
  Mask left = 0;
  for (int value : each(domains_[cell])) left |= figure.allows(ways_, cell, value) ? bit(value) : 0;
  return left;
}

std::vector<Marks> Lookahead::removals_by(const Figure& figure) const {
  if (figure.ways) return removals_by(figure, ways_);
  std::vector<Marks> removals;
  for (int cell : figure.cells_at(figure.open)) {
    if (const Mask gone = domains_[cell] & ~left_in(figure, cell)) removals.push_back({cell, gone});
  }
  return removals;
}

std::vector<Marks> Lookahead::removals_by(const Figure& figure, const WaySet& ways) const {
  std::vector<Marks> removals;
  const auto first = std::ranges::find_if(ways, [](Word word) { return word != 0; });
  const int way = static_cast<int>(first - ways.begin()) * 64 + std::countr_zero(*first);
  Mask held = 0;
  for (int at : each(figure.open)) {
    const int cell = figure.cells[at];
    Mask gone = 0;
    for (int value : each(domains_[cell]))
      gone |= figure.allows(ways, cell, value) ? 0 : bit(value);
    if (gone) removals.push_back({cell, gone});
    held |= figure.way(way)[at];
  }
  for (int word = 0; held && word < length(ways); ++word) {
    for (int value : each(ways[word] ? held : 0)) {
      Word without = ways[word];
      for (int at : each(figure.open)) without &= ~figure.with(at, value, word);
      if (without) held &= ~bit(value);
    }
  }
  for (int cell : figure.reach) {
    if (!held) break;
    Mask gone = 0;
    for (int value : each(figure.index[cell] < 0 ? open(cell) & held : 0)) {
      gone |= figure.allows(ways, cell, value) ? 0 : bit(value);
    }
    if (gone) removals.push_back({cell, gone});
  }
  return removals;
}

Mask Lookahead::places(int house, int digit) const {
  Mask left = 0;
  for (int at : each(position_.where(house, digit))) {
    if (domains_[model_.groups[house].cells[at]] & bit(digit)) left |= bit(at);
  }
  return left;
}

std::vector<Marks> Lookahead::removals_of(Move move) {
  std::vector<Marks> removals;
  if (move.why == Why::clue) {
    if (can_fill(*figures_[move.source])) removals = removals_by(*figures_[move.source]);
  } else if (move.why == Why::house) {
    const Mask left = places(move.source, move.detail), digit = bit(move.detail);
    if (!left) return removals;
    const int cell = model_.groups[move.source].cells[lowest(left)];
    if (single(left) && domains_[cell] != digit)
      removals.push_back({cell, domains_[cell] & ~digit});
    remove_seen(model_.seeing(move.source, left), digit, removals);
  } else if (move.detail < 0) {
    const Mask values = domains_[move.source];
    if (single(values)) remove_seen(model_.seen[move.source], values, removals);
  } else if (const Mask both = domains_[move.source] | domains_[move.detail]; exactly_two(both)) {
    remove_seen(model_.seen[move.source] & model_.seen[move.detail], both, removals);
  }
  return removals;
}

std::optional<Failure> Lookahead::look_at_house(int house, Mask removed,
                                                std::vector<Option>* options) {
  constexpr int kMostPlaces = 3;
  for (int digit : each(removed & position_.missing(house))) {
    const Mask left = places(house, digit);
    if (!left) return Failure{Why::house, house, bit(digit), {}, {}};
    if (!options || count(left) > kMostPlaces) continue;
    const Move move{Why::house, house, digit};
    if (auto removals = removals_of(move); !removals.empty()) {
      options->push_back({move, std::move(removals)});
    }
  }
  return {};
}

std::optional<Failure> Lookahead::look(const std::vector<Marks>& removals,
                                       std::vector<Option>* options) {
  constexpr int kMostCrowdedDigits = 4;
  for (const auto [cell, values] : removals) {
    if (!domains_[cell]) return Failure{Why::cell, cell, 0, {}, {}};
  }
  const auto offer = [&](Move move) {
    if (auto gone = removals_of(move); !gone.empty()) options->push_back({move, std::move(gone)});
  };
  for (int house : touched_houses_) house_removed_[house] = 0;
  touched_houses_.clear();
  touched_figures_.clear();
  for (const auto [cell, values] : removals) {
    const Mask left = domains_[cell];
    for (const Slot& slot : model_.houses_of[cell]) {
      if (!house_removed_[slot.group]) touched_houses_.push_back(slot.group);
      house_removed_[slot.group] |= values;
    }
    for (int number : figures_of_[cell]) touched_figures_.push_back(number);
    if (options && single(left)) offer({Why::cell, cell, -1});
    if (count(left) > kMostCrowdedDigits) continue;
    // More cells of a group than digits between them, such as five high cells in a row.
    for (const Slot& slot : model_.groups_of[cell]) {
      const auto& cells = model_.groups[slot.group].cells;
      const auto is_within = [&](int other) {
        return other < model_.places && !position_.placed(other) && !(domains_[other] & ~left);
      };
      const auto within = std::ranges::count_if(cells, is_within);
      if (within > count(left)) {
        Failure failure{Why::peer, slot.group, left, {}, {}};
        std::ranges::copy_if(cells, std::back_inserter(failure.cells), is_within);
        return failure;
      }
      if (!options || within != 2 || !exactly_two(left)) continue;
      for (int other : cells) {
        if (other != cell && is_within(other) && domains_[other] == left) {
          offer({Why::cell, cell, other});
        }
      }
    }
  }
  for (int house : touched_houses_) {
    if (auto failure = look_at_house(house, house_removed_[house], options)) return failure;
  }
  std::ranges::sort(touched_figures_);
  touched_figures_.erase(std::ranges::unique(touched_figures_).begin(), touched_figures_.end());
  for (int number : touched_figures_) {
    const Figure& figure = *figures_[number];
    if (!can_fill(figure)) return Failure{Why::clue, number, 0, figure.clues, {}};
    if (!options) continue;
    if (auto gone = removals_by(figure); !gone.empty()) {
      options->push_back({{Why::clue, number, -1}, std::move(gone)});
    }
  }
  return {};
}

// Makes all the moves at once, wave after wave. What survives that survives any one sequence.
bool Lookahead::fails_within(const std::vector<Marks>& removals, int waves) {
  const int mark = apply(removals);
  std::vector<Option> options;
  bool fails = look(removals, waves ? &options : nullptr).has_value();
  if (!fails && !options.empty()) {
    std::vector<Mask> gone(model_.places);
    for (const Option& option : options) {
      for (const auto [cell, values] : option.removals) gone[cell] |= values;
    }
    std::vector<Marks> next;
    for (int cell = 0; cell < model_.places; ++cell) {
      if (gone[cell]) next.push_back({cell, gone[cell]});
    }
    fails = fails_within(next, waves - 1);
  }
  undo(mark);
  return fails;
}

bool Lookahead::search(const std::vector<Marks>& removals, int moves) {
  if (context_.stop.stopped() || (moves > 1 && !fails_within(removals, moves))) return false;
  const int mark = apply(removals);
  std::vector<Option> options;
  bool fails = look(removals, moves ? &options : nullptr).has_value();
  for (int next = 0; !fails && next < length(options); ++next) {
    path_.push_back(options[next].move);
    fails = search(options[next].removals, moves - 1);
    if (!fails) path_.pop_back();
  }
  undo(mark);
  return fails;
}

std::optional<std::vector<Move>> Lookahead::refute(const std::vector<Marks>& start, int most) {
  if (!search(start, most)) return {};
  return std::exchange(path_, {});
}

// Says what a move finds, as far as it leads to the removals that are `used`.
Consequence Lookahead::describe(Move move, const std::vector<Marks>& used) {
  Findings& out = context_.out;
  Consequence told{move.why, move.source, {}, {}, {}};
  if (move.why == Why::house) {
    out.rely(model_.groups[move.source].cells, bit(move.detail));
    told.held.push_back(
        {move.detail, model_.cells_at(move.source, places(move.source, move.detail))});
  } else if (move.why == Why::cell) {
    for (int cell : {move.source, move.detail}) {
      if (cell >= 0) out.rely(cell), told.narrowed.push_back({cell, domains_[cell]});
    }
  } else {
    const Figure& figure = *figures_[move.source];
    out.rely(figure.cells);
    told.clues = figure.clues;
    can_fill(figure);
    Mask stated = 0;
    std::array<Mask, kValues> views{};
    for (const auto [cell, values] : used) {
      if (figure.index[cell] >= 0) stated |= bit(figure.index[cell]);
      for (int value : each(figure.index[cell] < 0 ? values : 0)) {
        Mask view = 0, fixed = 0;
        for (int at : each(figure.sight[cell] & figure.open)) {
          const Mask left = left_in(figure, figure.cells[at]);
          view |= left & bit(value) ? bit(at) : 0;
          fixed |= left == bit(value) ? bit(at) : 0;
        }
        if (fixed) {
          stated |= bit(lowest(fixed));
        } else if (std::exchange(views[value], view) != view) {
          told.held.push_back({value, figure.cells_at(view)});
        }
      }
    }
    for (int cell : figure.cells_at(stated)) told.narrowed.push_back({cell, left_in(figure, cell)});
  }
  return told;
}

Branch Lookahead::prove(const std::vector<Marks>& start, const std::vector<Move>& moves,
                        const std::vector<Marks>& goals) {
  // For each move, the cells whose removals the rest can do without.
  std::vector<Cells> ignored(moves.size());
  std::vector<std::vector<Marks>> used(moves.size());
  Branch branch;
  const auto replay = [&](bool describing) {
    const int mark = apply(start);
    for (int n = 0; n < length(moves); ++n) {
      used[n] = removals_of(moves[n]);
      std::erase_if(used[n], [&](Marks marks) { return ignored[n].has(marks.cell); });
      if (describing && !used[n].empty())
        branch.consequences.push_back(describe(moves[n], used[n]));
      apply(used[n]);
    }
    const auto is_gone = [&](Marks goal) { return !(domains_[goal.cell] & goal.values); };
    if (goals.empty()) branch.failure = look(moves.empty() ? start : used.back(), nullptr);
    const bool ends =
        goals.empty() ? branch.failure.has_value() : std::ranges::all_of(goals, is_gone);
    undo(mark);
    return ends;
  };
  replay(false);
  for (int n = length(moves) - 1; n >= 0; --n) {
    for (const Marks marks : std::vector(used[n])) {
      ignored[n].add(marks.cell);
      if (!replay(false)) ignored[n].drop(marks.cell);
    }
    replay(false);
  }
  replay(true);
  if (const auto& failure = branch.failure) {
    Findings& out = context_.out;
    out.rely(failure->cells, ~failure->digits);
    if (failure->why == Why::cell) out.rely(failure->source);
    if (failure->why == Why::house) out.rely(model_.groups[failure->source].cells, failure->digits);
    if (failure->why == Why::clue) out.rely(figures_[failure->source]->cells);
  }
  return branch;
}

}  // namespace gridwright::logic
