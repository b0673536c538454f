#pragma once

#include <functional>
#include <vector>

#include "logic/filter.hpp"
#include "logic/findings.hpp"

namespace gridwright::logic {

struct Stopped {};

// Asks now and then whether to give up, and throws Stopped if so.
class Watch {
 public:
  explicit Watch(std::function<bool()> expired) : expired_(std::move(expired)) {}

  void tick() {
    if (++ticks_ % 64 == 0 && expired_()) throw Stopped{};
  }

 private:
  std::function<bool()> expired_;
  unsigned ticks_ = 0;
};

// What a clue allows by itself, whatever the candidates: only its placed cells count.
struct Outline {
  int open = -1;
  Fit fit;
};

// A sum that follows from adding up houses and taking cages away.
struct Total {
  Clue sum;
  std::vector<int> houses, cages;
  int version = 0;  // When it last had nothing to say.
};

// All that a finder reads, and the Findings that it writes to.
struct Desk {
  Desk(const Model& model, Position& position, Findings& out, Watch& watch)
      : model(model), position(position), out(out), watch(watch), filter(model) {}

  const Model& model;
  Position& position;
  Findings& out;
  Watch& watch;
  Filter filter;
  std::vector<Mask> scratch;
  std::vector<Outline> outlines;
  std::vector<Total> totals;
  int houses_totalled = 0;  // Regions of more houses wait until easier steps run out.

  // A finder that had nothing to say of a clue need not look again until its cells change.
  enum Look { outline, required, bounds, fit, pointing, kLooks };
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

const Outline& outline_of(Desk& desk, int clue);
// How far above "combinations" it rates to go through a clue's fillings.
int effort_of(Desk& desk, int clue);
// Adds the sums that follow from regions of just this many houses.
void add_totals(Desk& desk, int houses);

void find_full_houses(Desk& desk);
void find_hidden_singles(Desk& desk, bool boxes);
void find_naked_singles(Desk& desk, bool noted);
void find_intersections(Desk& desk, bool direct);
void find_common_peers(Desk& desk);
void find_naked_subsets(Desk& desk, Technique technique, int size);
void find_hidden_subsets(Desk& desk, Technique technique, int size, bool direct);
void find_fish(Desk& desk, Technique technique, int size, bool finned);
void find_strong_links(Desk& desk, int links);
void find_colouring(Desk& desk);
void find_wings(Desk& desk);
void find_w_wings(Desk& desk);
void find_als(Desk& desk, int smaller, int larger, Technique technique, int surcharge);
void find_unique_loops(Desk& desk);
void find_bug(Desk& desk);

void find_restrictions(Desk& desk);
void find_outlines(Desk& desk);
void find_crossing_runs(Desk& desk);
void find_required_digits(Desk& desk);
void find_bounds(Desk& desk);
void find_combinations(Desk& desk);
void find_clue_pointing(Desk& desk);
void find_innies(Desk& desk);
void find_cut_cells(Desk& desk);
void find_sharing(Desk& desk, Technique technique);

void find_node_steps(Desk& desk);
void find_connections(Desk& desk, bool bridges);
void find_stranding(Desk& desk);

void find_chains(Desk& desk, Technique technique);
void find_forcing_chains(Desk& desk);
void find_trials(Desk& desk, Technique technique);

}  // namespace gridwright::logic
