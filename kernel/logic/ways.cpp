#include "logic/ways.hpp"

#include <map>
#include <set>

#include "logic/terms.hpp"

namespace gridwright::logic {
namespace {

constexpr int kMostWays = 16'000;
constexpr int kMostEmptyCells = 9;
constexpr int kMostFigureCells = 16;
constexpr int kMostStretchCells = 6;

class Lister {
 public:
  Lister(const Model& model, const Figure& figure, const std::vector<Mask>& domains, int most,
         bool in_houses, StopToken& stop)
      : model_(model),
        figure_(figure),
        clue_(model.clues[figure.clues[0]]),
        order_(clue_.form == Form::pair ? figure.cells : clue_.cells),
        most_(most),
        in_houses_(in_houses),
        stop_(stop) {
    Domains own{};
    for (int at = 0; at < length(figure.cells); ++at) own[at] = domains[figure.cells[at]];
    if (clue_.layers) {
      finishing_.resize(clue_.layers->states);
      finishing_.back() = true;
      for (int depth = length(order_) - 1; depth >= 0; --depth) {
        for (const Arc& arc : (*clue_.layers)[depth]) {
          finishing_[arc.from] |= finishing_[arc.to] && arc.values & domains[order_[depth]];
        }
      }
    }
    list(0, clue_.total, own);
  }

  std::vector<Mask> rows;

 private:
  using Domains = std::array<Mask, kMostFigureCells>;

  // The state is what is left of a sum, or an automaton's state.
  void list(int depth, long long state, const Domains& own) {
    if (depth == length(order_)) {
      rows.insert(rows.end(), own.begin(), own.begin() + length(figure_.cells));
      ++ways_;
      return;
    }
    if (depth + 3 < length(order_) && stop_.stopped()) return;
    const Mask values = own[figure_.index[order_[depth]]];
    if (clue_.layers) {
      const auto arcs = (*clue_.layers)[depth];
      auto arc = std::ranges::lower_bound(arcs, state, {}, &Arc::from);
      for (; arc != arcs.end() && arc->from == state; ++arc) {
        if (!finishing_[arc->to]) continue;
        for (int value : each(values & arc->values)) choose(depth, value, arc->to, own);
      }
    } else if (clue_.form == Form::sum) {
      long long least = 0, most = 0;
      for (int later = depth + 1; later < length(order_); ++later) {
        least += least_term(clue_.weights[later], own[figure_.index[order_[later]]]);
        most += most_term(clue_.weights[later], own[figure_.index[order_[later]]]);
      }
      for (int value : each(values)) {
        const long long left = state - clue_.weights[depth] * value;
        if (least <= left && left <= most) choose(depth, value, left, own);
      }
    } else {
      for (int value : each(values)) choose(depth, value, 0, own);
    }
  }

  void choose(int depth, int value, long long state, Domains own) {
    if (ways_ > most_) return;
    const int cell = order_[depth];
    own[figure_.index[cell]] = bit(value);
    for (int at : each(in_houses_ ? figure_.sight[cell] : 0)) {
      if (!(own[at] &= ~bit(value))) return;
    }
    for (int c : figure_.clues) {
      const Clue& pair = model_.clues[c];
      if (pair.form != Form::pair) break;
      Mask &first = own[figure_.index[pair.cells[0]]], &second = own[figure_.index[pair.cells[1]]];
      if (pair.cells[0] == cell) second &= pair.allowed[value];
      for (int other : each(pair.cells[1] == cell ? first : 0)) {
        if (!(pair.allowed[other] & second)) first &= ~bit(other);
      }
      if (!first || !second) return;
    }
    list(depth + 1, state, own);
  }

  const Model& model_;
  const Figure& figure_;
  const Clue& clue_;
  const std::vector<int>& order_;
  const int most_;
  const bool in_houses_;
  StopToken& stop_;
  std::vector<char> finishing_;
  int ways_ = 0;
};

// A pair's table, or that of the same pair read backwards, whichever sorts first.
std::array<Mask, kValues> relation_of(const Clue& pair) {
  std::array<Mask, kValues> forwards{}, backwards{};
  for (int first = 0; first < length(pair.allowed); ++first) {
    forwards[first] = pair.allowed[first];
    for (int second : each(pair.allowed[first])) backwards[second] |= bit(first);
  }
  return std::min(forwards, backwards);
}

// The connected sets of pairs that state one relation, read from either end.
std::vector<std::vector<int>> lines_of_pairs(const Model& model) {
  std::map<std::array<Mask, kValues>, int> numbers;
  std::vector<int> relation(model.clues.size(), -1);
  for (int c = 0; c < length(model.clues); ++c) {
    const Clue& clue = model.clues[c];
    if (clue.form != Form::pair || std::ranges::max(clue.cells) >= model.places) continue;
    relation[c] = numbers.try_emplace(relation_of(clue), length(numbers)).first->second;
  }
  std::vector<std::vector<int>> lines;
  for (int first = 0; first < length(relation); ++first) {
    const int own = std::exchange(relation[first], -1);
    if (own < 0) continue;
    std::vector<int>& line = lines.emplace_back(1, first);
    for (int next = 0; next < length(line); ++next) {
      for (int cell : model.clues[line[next]].cells) {
        for (int c : model.clues_of[cell]) {
          if (relation[c] == own) relation[c] = -1, line.push_back(c);
        }
      }
    }
    std::ranges::sort(line);
  }
  return lines;
}

// The pairs of a line that lie within two steps of a cell.
std::vector<int> stretch_around(const Model& model, const std::vector<int>& line, int middle) {
  std::set<int> cells{middle}, pairs;
  for (int step = 0; step < 2; ++step) {
    for (int cell : std::set(cells)) {
      for (int c : model.clues_of[cell]) {
        if (!std::ranges::binary_search(line, c)) continue;
        pairs.insert(c);
        cells.insert(model.clues[c].cells.begin(), model.clues[c].cells.end());
      }
    }
  }
  if (length(cells) > kMostStretchCells) return {};
  return {pairs.begin(), pairs.end()};
}

void relist(Figure& figure, const Model& model, const Position& position, StopToken& stop) {
  const int size = length(figure.cells);
  figure.ways = figure.open = 0;
  figure.fewest.clear();
  for (int at = 0; at < size; ++at) figure.open |= position.placed(figure.cells[at]) ? 0 : bit(at);
  if (!several(figure.open) || count(figure.open) > kMostEmptyCells) return;
  figure.rows = list_ways(model, figure, position.domains(), kMostWays, true, stop);
  if (length(figure.rows) > kMostWays * size) return;
  figure.ways = length(figure.rows) / size;
  figure.values = std::bit_width(model.alphabet);
  figure.all.assign((figure.ways + 63) / 64, 0);
  figure.holding.assign(size * figure.values * figure.words(), 0);
  for (int way = 0; way < figure.ways; ++way) {
    const Word own = Word{1} << way % 64;
    figure.all[way / 64] |= own;
    for (int at = 0; at < size; ++at) {
      const int candidate = at * figure.values + lowest(figure.way(way)[at]);
      figure.holding[candidate * figure.words() + way / 64] |= own;
    }
  }
}

}  // namespace

std::vector<Mask> list_ways(const Model& model, const Figure& figure,
                            const std::vector<Mask>& domains, int most, bool in_houses,
                            StopToken& stop) {
  return Lister(model, figure, domains, most, in_houses, stop).rows;
}

// Returns the figure's number, or -1 if it is too large or has a helper.
int Figures::add(const Model& model, std::vector<int> clues) {
  std::set<int> cells;
  for (int c : clues) cells.insert(model.clues[c].cells.begin(), model.clues[c].cells.end());
  if (length(cells) < 2 || length(cells) > kMostFigureCells || *cells.rbegin() >= model.places)
    return -1;
  Figure& figure = figures_.emplace_back();
  figure.clues = std::move(clues);
  figure.cells.assign(cells.begin(), cells.end());
  figure.index.assign(model.places, -1);
  figure.sight.resize(model.places);
  for (int at = 0; at < length(cells); ++at) {
    figure.index[figure.cells[at]] = at;
    model.seen[figure.cells[at]].visit([&](int peer) { figure.sight[peer] |= bit(at); });
  }
  for (int cell = 0; cell < model.places; ++cell) {
    if (figure.sight[cell] || figure.index[cell] >= 0) figure.reach.push_back(cell);
  }
  return length(figures_) - 1;
}

void Figures::find(const Model& model) {
  for (const std::vector<int>& line : lines_of_pairs(model)) {
    // A long line is read a stretch at a time until enough of it is known.
    std::set<std::vector<int>> parts{line};
    for (int c : line) {
      parts.insert({c});
      for (int cell : model.clues[c].cells) parts.insert(stretch_around(model, line, cell));
    }
    std::vector<std::vector<int>> largest_first(parts.begin(), parts.end());
    std::ranges::stable_sort(largest_first, {}, [](const auto& part) { return -length(part); });
    const int first = length(figures_);
    for (const std::vector<int>& part : largest_first) {
      const int own = add(model, part);
      for (int larger = first; larger < own; ++larger) {
        if (std::ranges::includes(figures_[larger].clues, part)) {
          figures_[own].lines.push_back(larger);
        }
      }
    }
  }
  for (int c = 0; c < length(model.clues); ++c) {
    if (model.clues[c].form == Form::sum || model.clues[c].form == Form::automaton) add(model, {c});
  }
}

const std::vector<Figure*>& Figures::listed(const Model& model, const Position& position,
                                            StopToken& stop) {
  if (!std::exchange(found_, true)) find(model);
  listed_.clear();
  unlisted_.clear();
  for (Figure& figure : figures_) {
    if (std::ranges::any_of(figure.lines, [&](int line) { return figures_[line].ways > 0; })) {
      figure.ways = figure.version = 0;
      continue;
    }
    const int version = position.version(figure.cells);
    if (std::exchange(figure.version, version) != version) relist(figure, model, position, stop);
    if (stop.stopped()) {
      listed_.clear();
      break;
    }
    if (figure.ways) {
      listed_.push_back(&figure);
    } else if (several(figure.open) && figure.lines.empty()) {
      unlisted_.push_back(&figure);
    }
  }
  return listed_;
}

}  // namespace gridwright::logic
