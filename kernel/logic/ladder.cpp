#include "logic/ladder.hpp"

#include <iterator>
#include <tuple>

namespace gridwright::logic {
namespace {

using enum Technique;

struct Finder {
  int rating;      // No step of the finder rates lower.
  unsigned needs;  // A set of Structure.
  void (*find)(Context&);
};

template <auto find, auto... arguments>
void with(Context& context) {
  find(context, arguments...);
}

void find_wide_als(Context& context) {
  for (int smaller = 2; smaller <= 3; ++smaller) {
    for (int larger = smaller; larger <= 4; ++larger)
      find_als(context, smaller, larger, als_xz, 12);
  }
}

// The finders, easiest first.
constexpr Finder kLadder[] = {
    {base(given_by_rule), 0, find_restrictions},
    {base(full_house), kDigits, find_full_houses},
    {base(node), kPaths, find_node_steps},
    {base(last_candidate), 0, with<find_naked_singles, true>},
    {base(hidden_single), kDigits, with<find_hidden_singles, true>},
    {base(last_cell), kDigits | kClues, find_unmarked_fits},
    {base(crossing_runs), kRuns, find_crossing_runs},
    {base(hidden_single) + 3, kDigits, with<find_hidden_singles, false>},
    {base(required_digit), kDigits | kClues, find_required_digits},
    {base(direct_pointing), kPatterns, with<find_intersections, true>},
    {base(innies), kPatterns | kClues, find_innies},
    {base(combinations), kDigits | kClues, find_combinations},
    {base(direct_hidden_pair), kPatterns, with<find_hidden_subsets, direct_hidden_pair, 2, true>},
    {base(bounds) + 5, kDigits | kClues, find_bounds},
    {base(cut_off), kPaths, with<find_connections, false>},
    {base(naked_single), 0, with<find_naked_singles, false>},
    {base(direct_hidden_triple), kPatterns,
     with<find_hidden_subsets, direct_hidden_triple, 3, true>},
    {base(bottleneck), kPaths, with<find_connections, true>},
    {base(pointing), kPatterns, with<find_intersections, false>},
    {base(clue_pointing) + 9, kPatterns | kClues, find_clue_pointing},
    {base(stranding), kPaths, find_stranding},
    {base(common_peer), kPatterns | kOddGroups, find_common_peers},
    {base(naked_pair), kDigits, with<find_naked_subsets, naked_pair, 2>},
    {base(cut_cells), kRuns, find_cut_cells},
    {base(clue_in_houses), kPatterns | kClues, with<find_clues_in_houses, false>},
    {base(x_wing), kGrids, with<find_fish, x_wing, 2, false>},
    {base(clue_claiming), kPatterns | kClues, with<find_sharing, clue_claiming>},
    {base(hidden_pair), kDigits, with<find_hidden_subsets, hidden_pair, 2, false>},
    {base(clue_chain), kPaths, with<find_chains, clue_chain>},
    {base(naked_triple), kDigits, with<find_naked_subsets, naked_triple, 3>},
    {base(leftovers), kGrids | kOddGroups, with<find_equal_sets, leftovers>},
    {base(swordfish), kGrids, with<find_fish, swordfish, 3, false>},
    {base(hidden_triple), kDigits, with<find_hidden_subsets, hidden_triple, 3, false>},
    {base(skyscraper), kPatterns, with<find_strong_links, 2>},
    {base(combined_sums), kPatterns | kClues, with<find_combined_sums, 1>},
    {base(xy_wing), kPatterns, find_wings},
    {base(clash), kPatterns | kClues, with<find_sharing, clash>},
    {base(house_sums), kPatterns | kClues, with<find_house_sums, 1>},
    {base(finned_x_wing), kGrids, with<find_fish, finned_x_wing, 2, true>},
    {base(unique_rectangle), kPatterns, find_unique_loops},
    {base(parity), kPatterns | kClues, with<find_sharing, parity>},
    {base(combined_sums) + kEachSummand, kPatterns | kClues, with<find_combined_sums, 2>},
    {base(clue_chain) + 14, kOnlyClues, with<find_chains, clue_chain>},
    {base(house_sums) + kEachSummand, kPatterns | kClues, with<find_house_sums, 2>},
    {base(naked_quad), kDigits, with<find_naked_subsets, naked_quad, 4>},
    {base(clue_in_houses) + kLargeFigureSurcharge, kPatterns | kClues,
     with<find_clues_in_houses, true>},
    {base(jellyfish), kGrids, with<find_fish, jellyfish, 4, false>},
    {base(combined_sums) + 2 * kEachSummand, kPatterns | kClues, with<find_combined_sums, 3>},
    {base(hidden_quad), kDigits, with<find_hidden_subsets, hidden_quad, 4, false>},
    {base(colouring), kPatterns, find_colouring},
    {base(three_links), kPatterns, with<find_strong_links, 3>},
    {base(house_sums) + 2 * kEachSummand, kPatterns | kClues, with<find_house_sums, 3>},
    {base(wxyz_wing), kPatterns, with<find_als, 1, 3, wxyz_wing, 0>},
    {base(bug), kGrids, find_bug},
    {base(sharing), kPatterns | kClues, with<find_sharing, sharing>},
    {base(finned_swordfish), kGrids, with<find_fish, finned_swordfish, 3, true>},
    {base(counting), kPatterns | kClues, with<find_counts, 1>},
    {base(clue_chain) + 24, kPatterns | kClues, with<find_chains, clue_chain>},
    {base(equal_cells), kPatterns | kClues, find_equal_cells},
    {base(combined_sums) + 3 * kEachSummand, kPatterns | kClues, with<find_combined_sums, 4>},
    {base(neighbouring_clue), kPatterns | kClues, find_neighbouring_clues},
    {base(house_sums) + 3 * kEachSummand, kPatterns | kClues, with<find_house_sums, 4>},
    {base(counting) + kCountingSurcharge, kPatterns | kClues, with<find_counts, 2>},
    {base(equal_sets), kGrids | kClues, with<find_equal_sets, equal_sets>},
    {base(als_xz), kPatterns, with<find_als, 1, 4, als_xz, 0>},
    {base(dead_end) + kDeadEndSurcharges[0], kPatterns | kClues, with<find_dead_ends, 0>},
    {base(combined_sums) + 4 * kEachSummand, kPatterns | kClues, with<find_combined_sums, 6>},
    {base(w_wing), kPatterns, find_w_wings},
    {base(finned_jellyfish), kGrids, with<find_fish, finned_jellyfish, 4, true>},
    {base(x_chain), kPatterns, with<find_chains, x_chain>},
    {base(xy_chain), kPatterns, with<find_chains, xy_chain>},
    {base(als_xz) + 3, kPatterns, with<find_als, 1, 5, als_xz, 3>},
    {base(set_sums), kGrids | kClues, find_set_sums},
    {base(counting) + 2 * kCountingSurcharge, kPatterns | kClues, with<find_counts, 3>},
    {base(dead_end) + kDeadEndSurcharges[1], kPatterns | kClues, with<find_dead_ends, 1>},
    {base(hidden_rectangle), kPatterns, find_hidden_rectangles},
    {base(aic), kPatterns, with<find_chains, aic>},
    {base(sue_de_coq), kPatterns, find_sue_de_coq},
    {base(trial), kPaths, with<find_trials, trial>},
    {base(trial), kOnlyClues, with<find_trials, trial>},
    {base(dead_end) + kDeadEndSurcharges[2], kPatterns | kClues, with<find_dead_ends, 2>},
    {base(grouped_chain), kPatterns, with<find_grouped_chains, false>},
    {base(als_xz) + 12, kPatterns, find_wide_als},
    {base(digit_trial), kPatterns, with<find_trials, digit_trial>},
    {base(case_split), kPatterns | kClues, find_case_splits},
    {base(als_xy_wing), kPatterns, find_als_chains},
    {base(forcing_chains), kPatterns, find_forcing_chains},
    {base(dead_end) + kDeadEndSurcharges[3], kPatterns | kClues, with<find_dead_ends, 3>},
    {base(grouped_chain) + 10, kPatterns, with<find_grouped_chains, true>},
    {base(dead_end) + kDeadEndSurcharges[4], kPatterns | kClues, with<find_dead_ends, 4>},
    {base(trial) + 15, kPatterns, with<find_trials, trial>},
    {base(nested_trial), kDigits, find_nested_trials},
};
static_assert(std::ranges::is_sorted(kLadder, {}, &Finder::rating));

bool leaves_pencil_marks(Technique technique) {
  return technique == given_by_rule || technique == last_cell || technique == only_combination ||
         technique == impossible_digits || technique == bounds || technique == combinations ||
         technique == innies;
}

class TechniqueSolver {
 public:
  TechniqueSolver(const Model& model, const Request& request, StopToken& stop)
      : model_(model),
        request_(request),
        position_(model, request.domains, request.pencilled),
        out_(position_, request.banned, request.pace != Pace::grade),
        context_(model, position_, out_, stop) {}

  Outcome run() {
    if (request_.pace == Pace::every) {
      list_steps();
    } else {
      while (!position_.broken && !position_.solved() && !has_hint_ && advance()) continue;
    }
    const bool broken = position_.broken || (position_.solved() && !clues_hold());
    outcome_.status = context_.stop.has_stopped() ? Status::stopped
                      : broken                    ? Status::broken
                      : position_.solved()        ? Status::solved
                                                  : Status::stuck;
    outcome_.domains = position_.domains();
    return std::move(outcome_);
  }

 private:
  void list_steps() {
    for (const Finder& finder : kLadder) {
      if (finder.rating > request_.ceiling || position_.broken || context_.stop.stopped()) break;
      if (!model_.has(finder.needs)) continue;
      // A round of its own, since a finder may give up once the round has a step.
      out_.start_round(request_.ceiling, request_.ceiling);
      finder.find(context_);
      std::ranges::move(out_.steps, std::back_inserter(outcome_.steps));
    }
  }

  bool advance() {
    const bool in_rounds = request_.pace == Pace::grade || request_.pace == Pace::rounds;
    out_.start_round(in_rounds ? outcome_.rating : 0, request_.ceiling);
    for (const Finder& finder : kLadder) {
      if (finder.rating > out_.ceiling() || out_.satisfied() || position_.broken) break;
      if (model_.has(finder.needs) && !context_.stop.stopped()) finder.find(context_);
    }
    if (position_.broken || context_.stop.has_stopped()) return false;
    if (out_.effects.empty()) take_from_solution();
    out_.end_round();
    if (out_.effects.empty()) return false;
    if (request_.pace == Pace::grade) {
      for (const auto& effect : out_.effects) apply(effect);
    } else if (in_rounds || (request_.pace == Pace::steps && is_routine(out_.steps[0]))) {
      for (Step& step : out_.steps) take(step);
    } else {
      take(*std::ranges::min_element(out_.steps, {}, [&](const Step& step) { return cost(step); }));
    }
    return true;
  }

  // A person takes all the singles or simple cages in sight before looking over the board again.
  static bool is_routine(const Step& step) {
    return step.tenths < base(pointing) && step.size() == 0;
  }

  // Of equally rated steps, prefer one that places a value or makes way for one, then a short one.
  std::tuple<int, int, int> cost(const Step& step) const {
    int progress = 2 * !step.placements.empty(), removed = 0;
    for (const auto& [cell, values] : step.eliminations) {
      const Mask left = position_[cell] & ~values;
      removed += count(position_[cell] & values);
      if (single(left)) progress = std::max(progress, model_.has(kPaths) && left != bit(0) ? 2 : 1);
      for (const Slot& slot : model_.houses_of[cell]) {
        for (int value : each(position_[cell] & values)) {
          if (exactly_two(position_.where(slot.group, value))) progress = std::max(progress, 1);
        }
      }
    }
    return {-progress, step.size(), -removed};
  }

  // When no technique works, a value is taken from the solution that the search proved unique.
  void take_from_solution() {
    if (request_.solution.empty() || !out_.wants(deep_trial)) return;
    const auto rank = [&](int cell) {
      return std::tuple(position_.placed(cell), cell >= model_.places, count(position_[cell]),
                        -length(model_.clues_of[cell]));
    };
    int best = 0;
    for (int cell = 0; cell < model_.size(); ++cell) {
      if (rank(cell) < rank(best)) best = cell;
    }
    out_.begin(deep_trial);
    for (int cell = 0; cell < model_.size(); ++cell) {
      // Nothing rates higher, so a grade need not go on.
      if (cell == best || !out_.detailed) out_.place(cell, request_.solution[cell]);
    }
    out_.rely(best);
    out_.commit([] { return Single{}; });
  }

  void take(Step& step) {
    const auto done = [&](Marks marks) { return position_.placed(marks.cell); };
    const auto gone = [&](Marks marks) { return !(position_[marks.cell] & marks.values); };
    if (std::ranges::all_of(step.placements, done) &&
        std::ranges::all_of(step.eliminations, gone)) {
      return;
    }
    for (Marks marks : step.eliminations) apply({marks, false, step.technique, step.tenths});
    for (Marks marks : step.placements) apply({marks, true, step.technique, step.tenths});
    // A player has nowhere to note what a step finds of a helper, so a hint runs on past it.
    const auto on_board = [&](Marks marks) { return marks.cell < model_.places; };
    has_hint_ = request_.pace == Pace::hint &&
                (std::ranges::any_of(step.placements, on_board) ||
                 (step.tenths >= base(als_xz) && std::ranges::any_of(step.eliminations, on_board)));
    outcome_.steps.push_back(std::move(step));
  }

  void apply(const Findings::Effect& effect) {
    const auto [cell, values] = effect.marks;
    effect.places ? position_.place(cell, lowest(values)) : position_.remove(cell, values);
    if (leaves_pencil_marks(effect.technique)) position_.note(cell);
    outcome_.rating = std::max(outcome_.rating, effect.rating);
    outcome_.used.set(number(effect.technique));
  }

  bool clues_hold() {
    return std::ranges::all_of(model_.clues, [&](const Clue& clue) {
      return context_.filter.fit(clue, position_.domains()).possible;
    });
  }

  const Model& model_;
  const Request& request_;
  Position position_;
  Findings out_;
  Context context_;
  Outcome outcome_;
  bool has_hint_ = false;
};

}  // namespace

Outcome solve_by_techniques(const Model& model, const Request& request, StopToken& stop) {
  return TechniqueSolver(model, request, stop).run();
}

}  // namespace gridwright::logic
