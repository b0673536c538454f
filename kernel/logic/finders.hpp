#pragma once

#include <memory>
#include <vector>

#include "common/stop.hpp"
#include "logic/filter.hpp"
#include "logic/findings.hpp"
#include "logic/ways.hpp"

namespace gridwright::logic {

// What a clue allows by itself, whatever the candidates: only its placed cells count.
struct UnmarkedFit {
  int open = -1;
  Fit fit;
};

// A sum that follows from adding up houses and taking cages away.
struct Total {
  Clue sum;
  std::vector<int> houses, cages;
  int version = 0;  // The position's version when it last ruled nothing out.
};

struct Arithmetic;

// All that a finder reads, and the Findings that it writes to.
struct Context {
  Context(const Model& model, Position& position, Findings& out, StopToken& stop)
      : model(model), position(position), out(out), stop(stop), filter(model) {}

  const Model& model;
  Position& position;
  Findings& out;
  StopToken& stop;  // A finder that sees it stopped just returns, and its round is thrown away.
  Filter filter;
  std::vector<Mask> scratch;
  std::vector<UnmarkedFit> unmarked_fits;
  Figures figures;
  std::vector<Total> totals;
  std::shared_ptr<Arithmetic> arithmetic;
  int houses_totalled = 0;  // Regions of more houses wait until easier steps run out.

  // A finder that found nothing in a clue skips it until its cells change.
  enum Look { unmarked, required, bounds, fit, pointing, kLooks };
  std::vector<int> looked[kLooks];
};

// Calls `visit(chosen, united)` for each choice of `size` among the masks at `offered` whose union
// has at most `room` members.
template <class Visit>
void choose(const Mask* masks, Mask offered, int size, int room, Visit&& visit, Mask chosen = 0,
            Mask united = 0) {
  if (size == 0) return visit(chosen, united);
  for (; offered; offered &= offered - 1) {
    const Mask wider = united | masks[lowest(offered)];
    if (count(wider) > room) continue;
    choose(masks, offered & (offered - 1), size - 1, room, visit, chosen | bit(lowest(offered)),
           wider);
  }
}

const UnmarkedFit& unmarked_fit(Context& context, int clue);
// The ways of a fit that was worked out on the candidates, or on the placed digits alone.
Combinations combinations_of(const Context& context, const Clue& clue, const Fit& fit,
                             bool on_candidates);
// How far above "combinations" it rates to go through a clue's fillings.
int effort_of(Context& context, int clue);
// Adds the sums that follow from regions of just this many houses.
void add_totals(Context& context, int houses);

void find_full_houses(Context& context);
void find_hidden_singles(Context& context, bool boxes);
void find_naked_singles(Context& context, bool noted);
void find_intersections(Context& context, bool direct);
void find_common_peers(Context& context);
void find_naked_subsets(Context& context, Technique technique, int size);
void find_hidden_subsets(Context& context, Technique technique, int size, bool direct);
void find_fish(Context& context, Technique technique, int size, bool finned);
void find_strong_links(Context& context, int links);
void find_colouring(Context& context);
void find_wings(Context& context);
void find_w_wings(Context& context);
void find_als(Context& context, int smaller, int larger, Technique technique, int surcharge);
void find_sue_de_coq(Context& context);
void find_als_chains(Context& context);
void find_hidden_rectangles(Context& context);
void find_unique_loops(Context& context);
void find_bug(Context& context);

void find_restrictions(Context& context);
void find_unmarked_fits(Context& context);
void find_crossing_runs(Context& context);
void find_required_digits(Context& context);
void find_bounds(Context& context);
void find_combinations(Context& context);
void find_clue_pointing(Context& context);
void find_innies(Context& context);
void find_cut_cells(Context& context);
// What each clue or house after the first adds to the rating of a sum.
inline constexpr int kEachSummand = 6;
void find_combined_sums(Context& context, int most_clues);
void find_house_sums(Context& context, int houses);
void find_set_sums(Context& context);
void find_equal_sets(Context& context, Technique technique);
void find_sharing(Context& context, Technique technique);

inline const std::vector<Figure*>& listed_figures(Context& context) {
  return context.figures.listed(context.model, context.position, context.stop);
}

inline constexpr int kLargeFigureSurcharge = 19;
inline constexpr int kCountingSurcharge = 5;                    // For each house after the first.
inline constexpr int kDeadEndSurcharges[] = {0, 3, 8, 17, 20};  // By the number of moves.

void find_clues_in_houses(Context& context, bool large);
void find_equal_cells(Context& context);
void find_counts(Context& context, int houses);
void find_neighbouring_clues(Context& context);
void find_dead_ends(Context& context, int moves);
void find_case_splits(Context& context);

void find_node_steps(Context& context);
void find_connections(Context& context, bool bridges);
void find_stranding(Context& context);

void find_chains(Context& context, Technique technique);
void find_grouped_chains(Context& context, bool sets);
void find_nested_trials(Context& context);
void find_forcing_chains(Context& context);
void find_trials(Context& context, Technique technique);

}  // namespace gridwright::logic
