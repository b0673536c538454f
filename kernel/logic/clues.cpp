// What one cage, run, line or dot says, from the easiest reading of it to the fullest.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// Runs `look` on each clue that has changed since `look` last returned false: nothing to say.
template <class Look>
void each_changed(Desk& desk, Desk::Look kind, Look look) {
  auto& looked = desk.looked[kind];
  looked.resize(desk.model.clues.size());
  for (int c = 0; c < length(looked); ++c) {
    const Clue& clue = desk.model.clues[c];
    if (clue.form == Form::restriction) continue;
    const int version = desk.position.version(clue.cells);
    if (looked[c] == version) continue;
    desk.watch.tick();
    if (outline_of(desk, c).open == 0 || !look(c, clue)) looked[c] = version;
  }
}

bool commit(Desk& desk, int clue, const Fit& fit, bool on_candidates) {
  if (!desk.out.useful()) return false;
  if (desk.out.detailed && fit.combinations < kManyWays) desk.out.step.ways = fit.ways;
  desk.out.step.on_candidates = on_candidates;
  desk.out.step.clues.push_back(clue);
  if (on_candidates) desk.out.rely(desk.model.clues[clue].cells);
  desk.out.commit();
  return true;
}

bool narrow(Desk& desk, int c, const Fit& fit, bool on_candidates) {
  const Clue& clue = desk.model.clues[c];
  desk.position.broken |= !fit.possible;
  for (int i = 0; fit.possible && i < length(clue.cells); ++i) {
    desk.out.keep(clue.cells[i], fit.kept[i]);
  }
  return commit(desk, c, fit, on_candidates);
}

// Writes into `scratch` the clue's domains as they would be with no pencil marks.
void loosen(Desk& desk, const Clue& clue) {
  desk.scratch.resize(desk.model.size());
  for (int cell : clue.cells) {
    desk.scratch[cell] = desk.position.placed(cell) ? desk.position[cell] : desk.model.widest[cell];
  }
}

// Takes a value from the cells outside a clue that see all its places inside.
void point(Desk& desk, const Clue& clue, int value) {
  const auto holds = [&](int cell) { return (desk.position.open(cell) & bit(value)) != 0; };
  const auto first = std::ranges::find_if(clue.cells, holds);
  if (first == clue.cells.end()) return;
  for (int peer : desk.model.peers[*first]) {
    const auto seen = [&](int cell) { return !holds(cell) || desk.model.sees(peer, cell); };
    if (holds(peer) && std::ranges::all_of(clue.cells, seen)) desk.out.remove(peer, bit(value));
  }
}

// The same where digits may repeat: every filling puts the value in sight of the outside cell.
void point_by_fillings(Desk& desk, const Clue& clue, const std::vector<Mask>& rows, Mask required) {
  const int size = length(clue.cells);
  std::vector<int> outside;
  for (int cell : clue.cells) {
    for (int peer : desk.model.peers[cell]) {
      if (desk.position.open(peer) & required) outside.push_back(peer);
    }
  }
  std::ranges::sort(outside);
  outside.erase(std::unique(outside.begin(), outside.end()), outside.end());
  for (int peer : outside) {
    if (std::ranges::find(clue.cells, peer) != clue.cells.end()) continue;
    Mask in_sight = 0, always = desk.position[peer] & required;
    for (int i = 0; i < size; ++i) in_sight |= desk.model.sees(peer, clue.cells[i]) ? bit(i) : 0;
    for (int row = 0; always && row < length(rows); row += size) {
      Mask held = 0;
      for (int i : each(in_sight)) held |= rows[row + i];
      always &= held;
    }
    desk.out.remove(peer, always);
  }
}

}  // namespace

const Outline& outline_of(Desk& desk, int c) {
  desk.outlines.resize(desk.model.clues.size());
  Outline& outline = desk.outlines[c];
  const Clue& clue = desk.model.clues[c];
  int open = 0;
  for (int cell : clue.cells) open += !desk.position.placed(cell);
  if (open != outline.open) {
    outline.open = open;
    loosen(desk, clue);
    outline.fit = desk.filter.fit(clue, desk.scratch);
    desk.position.broken |= !outline.fit.possible;
  }
  return outline;
}

int effort_of(Desk& desk, int clue) {
  const Outline& outline = outline_of(desk, clue);
  const int open = outline.open, ways = outline.fit.combinations;
  if (open <= 2) return 0;
  if (ways == 1) return open == 3 ? 1 : 6;
  return std::min((open == 3 ? 2 : open == 4 ? 8 : 14) + ways, 29);
}

void find_restrictions(Desk& desk) {
  for (int c = 0; c < length(desk.model.clues); ++c) {
    const Clue& clue = desk.model.clues[c];
    if (clue.form != Form::restriction) continue;
    if (!(desk.position[clue.cells[0]] & ~clue.allowed[0])) continue;
    desk.out.begin(Technique::given_by_rule);
    narrow(desk, c, desk.filter.fit(clue, desk.position.domains()), false);
  }
}

void find_outlines(Desk& desk) {
  each_changed(desk, Desk::outline, [&](int c, const Clue& clue) {
    const Outline& outline = outline_of(desk, c);
    const int surcharge = std::clamp(outline.open - 2, 0, 3);
    if (outline.open == 1) {
      desk.out.begin(Technique::last_cell);
    } else if (outline.fit.combinations == 1) {
      desk.out.begin(Technique::only_combination);
    } else {
      loosen(desk, clue);
      const bool extremes =
          clue.form == Form::sum && desk.filter.bounds(clue, desk.scratch).kept == outline.fit.kept;
      desk.out.begin(extremes ? Technique::bounds : Technique::impossible_digits, surcharge);
    }
    return narrow(desk, c, outline.fit, false);
  });
}

void find_crossing_runs(Desk& desk) {
  const Model& model = desk.model;
  for (int cell = 0; cell < model.places; ++cell) {
    const auto& clues = model.clues_of[cell];
    if (clues.size() != 2 || desk.position.placed(cell)) continue;
    if (!model.clues[clues[0]].distinct || !model.clues[clues[1]].distinct) continue;
    const auto allowed_by = [&](int c) {
      const auto& cells = model.clues[c].cells;
      return outline_of(desk, c).fit.kept[std::ranges::find(cells, cell) - cells.begin()];
    };
    const Mask first = allowed_by(clues[0]), second = allowed_by(clues[1]);
    if (!single(first & second)) continue;
    desk.out.begin(Technique::crossing_runs);
    desk.out.place(cell, lowest(first & second));
    desk.out.step.numbers = {first, second};
    desk.out.step.clues = clues;
    desk.out.commit();
  }
}

void find_required_digits(Desk& desk) {
  each_changed(desk, Desk::required, [&](int c, const Clue& clue) {
    const Fit& fit = outline_of(desk, c).fit;
    const int surcharge = fit.combinations == 1 ? 0 : 5;
    bool found = false;
    for (int digit : each(fit.possible ? fit.required : 0)) {
      const auto holds = [&](int cell) { return (desk.position.open(cell) & bit(digit)) != 0; };
      if (std::ranges::count_if(clue.cells, holds) == 1) {
        desk.out.begin(Technique::required_digit, surcharge);
        desk.out.place(*std::ranges::find_if(clue.cells, holds), digit);
      } else {
        desk.out.begin(Technique::clue_pointing, surcharge);
        point(desk, clue, digit);
      }
      desk.out.rely(clue.cells, bit(digit));
      desk.out.step.numbers.push_back(digit);
      found |= commit(desk, c, fit, false);
    }
    return found;
  });
}

void find_bounds(Desk& desk) {
  each_changed(desk, Desk::bounds, [&](int c, const Clue& clue) {
    const int open = outline_of(desk, c).open, surcharge = 2 + std::min(3 * (open - 2), 15);
    if (clue.form != Form::sum || open < 3) return false;
    if (!desk.out.wants(Technique::bounds, surcharge)) return true;
    desk.out.begin(Technique::bounds, surcharge);
    return narrow(desk, c, desk.filter.bounds(clue, desk.position.domains()), true);
  });
}

void find_combinations(Desk& desk) {
  each_changed(desk, Desk::fit, [&](int c, const Clue& clue) {
    const int effort = effort_of(desk, c);
    if (!desk.out.wants(Technique::combinations, effort)) return true;
    desk.out.begin(Technique::combinations, effort);
    return narrow(desk, c, desk.filter.fit(clue, desk.position.domains()), true);
  });
}

void find_clue_pointing(Desk& desk) {
  std::vector<Mask> rows;
  each_changed(desk, Desk::pointing, [&](int c, const Clue& clue) {
    const int surcharge = std::max(effort_of(desk, c) + 6, 9);
    if (!desk.out.wants(Technique::clue_pointing, surcharge)) return true;
    const Fit& fit = desk.filter.fit(clue, desk.position.domains());
    const Mask required = fit.possible ? fit.required : 0;
    if (!required) return false;
    desk.out.begin(Technique::clue_pointing, surcharge);
    if (clue.distinct) {
      for (int digit : each(required)) point(desk, clue, digit);
    } else if (desk.filter.fillings(clue, desk.position.domains(), rows)) {
      point_by_fillings(desk, clue, rows, required);
    }
    return commit(desk, c, fit, true);
  });
}

}  // namespace gridwright::logic
