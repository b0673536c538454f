// Suppositions that are short enough to hold in the head: one that fails, or a few that agree.

#include <map>
#include <set>

#include "logic/classes.hpp"
#include "logic/lookahead.hpp"

namespace gridwright::logic {
namespace {

constexpr int kMostCases = 3;
constexpr int kMostMovesInACase = 2;
constexpr int kMostMovesInAll = 4;
constexpr int kSurchargeEachMove = 1;

// Each way in which two or three colours part a cell's candidates, other than one by one.
std::set<std::vector<Mask>> colours_of(Mask candidates, Mask alphabet) {
  std::set<std::vector<Mask>> partings;
  for (std::vector<Mask> colours : colourings_of(alphabet)) {
    for (Mask& colour : colours) colour &= candidates;
    std::erase(colours, 0);
    std::ranges::sort(colours);
    if (length(colours) > 1 && length(colours) < count(candidates)) partings.insert(colours);
  }
  return partings;
}

bool has_clue(const Model& model, int cell) { return !model.clues_of[cell].empty(); }

struct Case {
  Marks supposed;  // Or else a figure holds these digits.
  Ints digits;
  std::vector<Marks> start;
};

// All that follows from one case, each by the fewest moves.
struct Reach {
  std::optional<std::vector<Move>> refutation;
  std::vector<std::vector<Move>> paths;
  std::vector<int> path_to;  // For each candidate, or -1.
};

class Splitter {
 public:
  explicit Splitter(Context& context)
      : context_(context),
        model_(context.model),
        position_(context.position),
        ahead_(context),
        values_(std::bit_width(model_.alphabet)) {}

  void search() {
    for (int cell = 0; cell < model_.places; ++cell) split_cell(cell);
    for (int house : model_.houses) {
      for (int digit : each(position_.missing(house))) {
        if (count(position_.where(house, digit)) > kMostCases) continue;
        std::vector<Case> cases;
        for (int cell : model_.cells_at(house, position_.where(house, digit))) {
          cases.push_back(supposing({cell, bit(digit)}));
        }
        split(cases, house, nullptr);
      }
    }
    for (const Figure* figure : listed_figures(context_)) split_figure(*figure);
  }

 private:
  Case supposing(Marks marks) const { return {marks, {}, ahead_.supposing(marks)}; }

  void split_cell(int cell) {
    const Mask candidates = position_.open(cell);
    std::set<std::vector<Mask>> partings;
    if (has_clue(model_, cell)) partings = colours_of(candidates, model_.alphabet);
    if (count(candidates) <= kMostCases) {
      std::vector<Mask> one_by_one;
      for (int value : each(candidates)) one_by_one.push_back(bit(value));
      partings.insert(one_by_one);
    }
    for (const auto& parting : partings) {
      std::vector<Case> cases;
      for (Mask values : parting) cases.push_back(supposing({cell, values}));
      split(cases, {}, nullptr);
    }
  }

  void split_figure(const Figure& figure) {
    std::map<Ints, WaySet> sets;
    for (int way = 0; way < figure.ways; ++way) {
      Ints digits;
      for (int at : each(figure.open)) digits.push_back(lowest(figure.way(way)[at]));
      std::ranges::sort(digits);
      sets.try_emplace(digits, figure.words()).first->second[way / 64] |= Word{1} << way % 64;
      if (length(sets) > kMostCases) return;
    }
    std::vector<Case> cases;
    for (const auto& [digits, ways] : sets) {
      cases.push_back({{-1, 0}, digits, ahead_.supposing(figure, ways)});
    }
    split(cases, {}, &figure);
  }

  Reach reach_of(const Case& own) {
    Reach reach{{}, {}, std::vector(model_.places * values_, -1)};
    for (int most = 0; most <= kMostMovesInACase && !reach.refutation; ++most) {
      reach.refutation = ahead_.refute(own.start, most);
    }
    if (reach.refutation) return reach;
    ahead_.explore(own.start, kMostMovesInACase, [&](const auto& moves, const auto& removals) {
      bool is_new = false;
      for (const auto [cell, values] : removals) {
        for (int value : each(values)) {
          int& known = reach.path_to[cell * values_ + value];
          if (known >= 0 && reach.paths[known].size() <= moves.size()) continue;
          known = length(reach.paths);
          is_new = true;
        }
      }
      if (is_new) reach.paths.push_back(moves);
    });
    return reach;
  }

  void split(const std::vector<Case>& cases, std::optional<int> house, const Figure* figure) {
    if (length(cases) < 2 || context_.stop.stopped()) return;
    std::vector<const Reach*> reaches;
    std::vector<Reach> own(cases.size());
    for (int n = 0; n < length(cases); ++n) {
      const auto [cell, values] = cases[n].supposed;
      Reach& reach = figure ? own[n] : known_[{cell, values}];
      if (reach.path_to.empty()) reach = reach_of(cases[n]);
      reaches.push_back(&reach);
    }
    // Candidates that go by the same moves go in one step.
    std::map<Ints, std::vector<Marks>> goals;
    Ints paths(cases.size());
    for (int cell = 0; cell < model_.places; ++cell) {
      for (int value : each(position_.open(cell))) {
        bool agree = true;
        for (int n = 0; agree && n < length(cases); ++n) {
          paths[n] = reaches[n]->path_to[cell * values_ + value];
          agree = paths[n] >= 0 || reaches[n]->refutation;
        }
        if (agree) goals[paths].push_back({cell, bit(value)});
      }
    }
    for (const auto& [chosen, removals] : goals) {
      const auto moves_of = [&](int n) -> const std::vector<Move>& {
        return reaches[n]->refutation ? *reaches[n]->refutation : reaches[n]->paths[chosen[n]];
      };
      int moves = 0;
      for (int n = 0; n < length(cases); ++n) moves += length(moves_of(n));
      if (moves > kMostMovesInAll) continue;
      Findings& out = context_.out;
      out.begin(Technique::case_split, kSurchargeEachMove * moves);
      for (const auto [cell, values] : removals) out.remove(cell, values);
      out.commit([&] {
        Split proof{house, {}, {}, {}};
        if (figure) {
          out.rely(figure->cells);
          proof.clues = figure->clues;
          proof.cells = figure->cells_at(figure->open);
        } else if (house) {
          out.rely(model_.groups[*house].cells, cases[0].supposed.values);
        } else {
          out.rely(cases[0].supposed.cell);
        }
        for (int n = 0; n < length(cases); ++n) {
          const auto& ends = reaches[n]->refutation ? std::vector<Marks>{} : removals;
          Branch& branch =
              proof.branches.emplace_back(ahead_.prove(cases[n].start, moves_of(n), ends));
          if (!figure) branch.supposed = cases[n].supposed;
          branch.digits = cases[n].digits;
        }
        return proof;
      });
    }
  }

  Context& context_;
  const Model& model_;
  const Position& position_;
  Lookahead ahead_;
  const int values_;
  std::map<std::pair<int, Mask>, Reach> known_;
};

}  // namespace

void find_dead_ends(Context& context, int moves) {
  const Model& model = context.model;
  Findings& out = context.out;
  Lookahead ahead(context);
  const auto attempt = [&](Technique technique, Marks supposed) {
    const int surcharge = kDeadEndSurcharges[moves];
    if (!out.wants(technique, surcharge)) return false;
    const std::vector<Marks> start = ahead.supposing(supposed);
    const auto refutation = ahead.refute(start, moves);
    if (!refutation) return false;
    out.begin(technique, surcharge);
    out.remove(supposed.cell, supposed.values);
    out.commit([&] {
      Branch branch = ahead.prove(start, *refutation, {});
      branch.supposed = supposed;
      return Split{{}, {}, {}, {branch}};
    });
    return true;
  };
  for (int cell = 0; cell < model.places && !context.stop.stopped(); ++cell) {
    const Mask candidates = context.position.open(cell);
    std::set<Mask> colours;
    if (has_clue(model, cell)) {
      for (const auto& parting : colours_of(candidates, model.alphabet)) {
        colours.insert(parting.begin(), parting.end());
      }
    }
    Mask left = candidates;
    for (Mask colour : colours) {
      if (several(colour) && attempt(Technique::class_colouring, {cell, colour})) left &= ~colour;
    }
    for (int value : each(left)) attempt(Technique::dead_end, {cell, bit(value)});
  }
}

void find_case_splits(Context& context) {
  if (context.out.wants(Technique::case_split)) Splitter(context).search();
}

}  // namespace gridwright::logic
