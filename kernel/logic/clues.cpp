// What one cage, run, line or dot says, from the easiest reading of it to the fullest.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// Runs `look` on each clue that has changed since `look` last found nothing and returned false.
template <class Look>
void each_changed(Context& context, Context::Look kind, Look look) {
  auto& looked = context.looked[kind];
  looked.resize(context.model.clues.size());
  for (int c = 0; c < length(looked); ++c) {
    const Clue& clue = context.model.clues[c];
    if (clue.form == Form::restriction) continue;
    const int version = context.position.version(clue.cells);
    if (looked[c] == version) continue;
    if (context.stop.stopped()) return;
    if (unmarked_fit(context, c).open == 0 || !look(c, clue)) looked[c] = version;
  }
}

bool commit(Context& context, int clue, const Fit& fit, bool on_candidates) {
  context.out.commit([&] {
    const Clue& own = context.model.clues[clue];
    if (on_candidates) context.out.rely(own.cells);
    return OneClue{clue, on_candidates, combinations_of(context, own, fit, on_candidates)};
  });
  return context.out.useful();
}

bool narrow(Context& context, int c, const Fit& fit, bool on_candidates) {
  const Clue& clue = context.model.clues[c];
  context.position.broken |= !fit.possible;
  for (int i = 0; fit.possible && i < length(clue.cells); ++i) {
    context.out.keep(clue.cells[i], fit.kept[i]);
  }
  return commit(context, c, fit, on_candidates);
}

// Writes into `scratch` the clue's domains as they would be with no pencil marks.
void loosen(Context& context, const Clue& clue) {
  context.scratch.resize(context.model.size());
  for (int cell : clue.cells) {
    context.scratch[cell] =
        context.position.placed(cell) ? context.position[cell] : context.model.widest[cell];
  }
}

// Takes a value from the cells outside a clue that see all its places inside.
void point(Context& context, const Clue& clue, int value) {
  const auto holds = [&](int cell) { return (context.position.open(cell) & bit(value)) != 0; };
  const auto first = std::ranges::find_if(clue.cells, holds);
  if (first == clue.cells.end()) return;
  for (int peer : context.model.peers[*first]) {
    const auto seen = [&](int cell) { return !holds(cell) || context.model.sees(peer, cell); };
    if (holds(peer) && std::ranges::all_of(clue.cells, seen)) context.out.remove(peer, bit(value));
  }
}

// The same where digits may repeat: every filling puts the value in sight of the outside cell.
void point_by_fillings(Context& context, const Clue& clue, const std::vector<Mask>& rows,
                       Mask required) {
  const int size = length(clue.cells);
  std::vector<int> outside;
  for (int cell : clue.cells) {
    for (int peer : context.model.peers[cell]) {
      if (context.position.open(peer) & required) outside.push_back(peer);
    }
  }
  std::ranges::sort(outside);
  outside.erase(std::unique(outside.begin(), outside.end()), outside.end());
  for (int peer : outside) {
    if (context.stop.stopped()) return;
    if (std::ranges::find(clue.cells, peer) != clue.cells.end()) continue;
    Mask in_sight = 0, always = context.position[peer] & required;
    for (int i = 0; i < size; ++i) in_sight |= context.model.sees(peer, clue.cells[i]) ? bit(i) : 0;
    for (int row = 0; always && row < length(rows); row += size) {
      Mask held = 0;
      for (int i : each(in_sight)) held |= rows[row + i];
      always &= held;
    }
    context.out.remove(peer, always);
  }
}

}  // namespace

const UnmarkedFit& unmarked_fit(Context& context, int c) {
  context.unmarked_fits.resize(context.model.clues.size());
  UnmarkedFit& unmarked = context.unmarked_fits[c];
  const Clue& clue = context.model.clues[c];
  int open = 0;
  for (int cell : clue.cells) open += !context.position.placed(cell);
  if (open != unmarked.open) {
    unmarked.open = open;
    loosen(context, clue);
    unmarked.fit = context.filter.fit(clue, context.scratch);
    context.position.broken |= !unmarked.fit.possible;
  }
  return unmarked;
}

Combinations combinations_of(const Context& context, const Clue& clue, const Fit& fit,
                             bool on_candidates) {
  Combinations found;
  Ints decided;
  for (int cell : clue.cells) {
    if (context.position.placed(cell)) continue;
    found.cells.push_back(cell);
    if (on_candidates && single(context.position[cell]))
      decided.push_back(lowest(context.position[cell]));
  }
  if (fit.combinations >= kManyWays) return found;
  for (long long packed : fit.ways) {
    Ints& way = found.ways.emplace_back(decided);
    for (int i = 0; i < fit.undecided; ++i) way.push_back(static_cast<int>(packed >> 5 * i & 31));
  }
  return found;
}

int effort_of(Context& context, int clue) {
  const UnmarkedFit& unmarked = unmarked_fit(context, clue);
  const int open = unmarked.open, ways = unmarked.fit.combinations;
  if (open <= 2) return 0;
  if (ways == 1) return open == 3 ? 1 : 6;
  return std::min((open == 3 ? 2 : open == 4 ? 8 : 14) + ways, 29);
}

void find_restrictions(Context& context) {
  for (int c = 0; c < length(context.model.clues); ++c) {
    const Clue& clue = context.model.clues[c];
    if (clue.form != Form::restriction) continue;
    if (!(context.position[clue.cells[0]] & ~clue.allowed[0])) continue;
    context.out.begin(Technique::given_by_rule);
    narrow(context, c, context.filter.fit(clue, context.position.domains()), false);
  }
}

void find_unmarked_fits(Context& context) {
  each_changed(context, Context::unmarked, [&](int c, const Clue& clue) {
    const UnmarkedFit& unmarked = unmarked_fit(context, c);
    const int surcharge = std::clamp(unmarked.open - 2, 0, 3);
    if (unmarked.open == 1) {
      context.out.begin(Technique::last_cell);
    } else if (unmarked.fit.combinations == 1) {
      context.out.begin(Technique::only_combination);
    } else {
      loosen(context, clue);
      const bool extremes = clue.form == Form::sum &&
                            context.filter.bounds(clue, context.scratch).kept == unmarked.fit.kept;
      context.out.begin(extremes ? Technique::bounds : Technique::impossible_digits, surcharge);
    }
    return narrow(context, c, unmarked.fit, false);
  });
}

void find_crossing_runs(Context& context) {
  const Model& model = context.model;
  for (int cell = 0; cell < model.places; ++cell) {
    const auto& clues = model.clues_of[cell];
    if (clues.size() != 2 || context.position.placed(cell)) continue;
    if (context.stop.stopped()) return;
    if (!model.clues[clues[0]].distinct || !model.clues[clues[1]].distinct) continue;
    const auto allowed_by = [&](int c) {
      const auto& cells = model.clues[c].cells;
      return unmarked_fit(context, c).fit.kept[std::ranges::find(cells, cell) - cells.begin()];
    };
    const Mask first = allowed_by(clues[0]), second = allowed_by(clues[1]);
    if (!single(first & second)) continue;
    context.out.begin(Technique::crossing_runs);
    context.out.place(cell, lowest(first & second));
    context.out.commit([&] { return Crossing{clues, {first, second}}; });
  }
}

void find_required_digits(Context& context) {
  each_changed(context, Context::required, [&](int c, const Clue& clue) {
    const Fit& fit = unmarked_fit(context, c).fit;
    const int surcharge = fit.combinations == 1 ? 0 : 5;
    bool found = false;
    for (int digit : each(fit.possible ? fit.required : 0)) {
      const auto holds = [&](int cell) { return (context.position.open(cell) & bit(digit)) != 0; };
      if (std::ranges::count_if(clue.cells, holds) == 1) {
        context.out.begin(Technique::required_digit, surcharge);
        context.out.place(*std::ranges::find_if(clue.cells, holds), digit);
      } else {
        context.out.begin(Technique::clue_pointing, surcharge);
        point(context, clue, digit);
      }
      context.out.rely(clue.cells, bit(digit));
      found |= commit(context, c, fit, false);
    }
    return found;
  });
}

void find_bounds(Context& context) {
  each_changed(context, Context::bounds, [&](int c, const Clue& clue) {
    const int open = unmarked_fit(context, c).open, surcharge = 2 + std::min(3 * (open - 2), 15);
    if (clue.form != Form::sum || open < 3) return false;
    if (!context.out.wants(Technique::bounds, surcharge)) return true;
    context.out.begin(Technique::bounds, surcharge);
    return narrow(context, c, context.filter.bounds(clue, context.position.domains()), true);
  });
}

void find_combinations(Context& context) {
  each_changed(context, Context::fit, [&](int c, const Clue& clue) {
    const int effort = effort_of(context, c);
    if (!context.out.wants(Technique::combinations, effort)) return true;
    context.out.begin(Technique::combinations, effort);
    return narrow(context, c, context.filter.fit(clue, context.position.domains()), true);
  });
}

void find_clue_pointing(Context& context) {
  std::vector<Mask> rows;
  each_changed(context, Context::pointing, [&](int c, const Clue& clue) {
    const int surcharge = std::max(effort_of(context, c) + 6, 9);
    if (!context.out.wants(Technique::clue_pointing, surcharge)) return true;
    const Fit& fit = context.filter.fit(clue, context.position.domains());
    const Mask required = fit.possible ? fit.required : 0;
    if (!required) return false;
    context.out.begin(Technique::clue_pointing, surcharge);
    if (clue.distinct) {
      for (int digit : each(required)) point(context, clue, digit);
    } else if (context.filter.fillings(clue, context.position.domains(), rows)) {
      point_by_fillings(context, clue, rows, required);
    }
    return commit(context, c, fit, true);
  });
}

}  // namespace gridwright::logic
