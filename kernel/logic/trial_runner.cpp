#include "logic/trial_runner.hpp"

namespace gridwright::logic {

TrialRunner::TrialRunner(Context& context, bool one_digit)
    : context_(context),
      model_(context.model),
      one_digit_(one_digit),
      domains_(context.position.domains()),
      settled_(model_.size()),
      house_wave_(model_.groups.size()),
      clue_wave_(model_.clues.size()) {}

int TrialRunner::run(int cell, Mask supposed, int most) {
  undo(0);
  digits_ = one_digit_ ? supposed : model_.alphabet;
  return suppose({cell, supposed}, most);
}

bool TrialRunner::inner_trial_fails(Marks supposed, std::vector<Mask>& harmless) {
  const int first = length(events_);
  const bool fails = suppose(supposed, kUnlimited) > 0;
  for (int i = first; !fails && i < length(events_); ++i) {
    const int cell = events_[i].link.cell;
    if (single(domains_[cell])) harmless[cell] |= domains_[cell];
  }
  undo(first);
  return fails;
}

bool TrialRunner::fails_without(const std::vector<Marks>& refuted) {
  const int first = length(events_);
  for (const auto [cell, value] : refuted) {
    if (!failure_) apply({cell, value, false, Why::trial, -1}, first);
  }
  return failure_ || follow(first, kUnlimited);
}

NestedTrial TrialRunner::prove_nested() {
  NestedTrial proof;
  proof.outer = trace(0, proof.inner);
  for (int cell = 0; cell < model_.size(); ++cell) {
    if (needed_[cell]) context_.out.rely(cell, needed_[cell]);
  }
  return proof;
}

void TrialRunner::undo(int kept) {
  failure_.reset();
  for (; length(events_) > kept; events_.pop_back()) {
    domains_[events_.back().link.cell] |= events_.back().removed;
    settled_[events_.back().link.cell] = false;
  }
}

int TrialRunner::suppose(Marks supposed, int most) {
  const int first = length(events_);
  apply({supposed.cell, supposed.values, true, Why::supposed, -1}, first);
  return follow(first, most);
}

int TrialRunner::follow(int first, int most) {
  int spread = first, examined = first;
  for (int wave = 1; wave <= most && spread < length(events_); ++wave) {
    pending_.clear();
    for (; spread < length(events_); ++spread) tell_peers(events_[spread].link);
    for (int i = 0; i < length(pending_) && !failure_; ++i) apply(pending_[i], spread);
    const int seen = length(events_);
    ++clock_;
    pending_.clear();
    for (; examined < seen && !failure_; ++examined) examine(events_[examined].link.cell);
    for (int i = 0; i < length(pending_) && !failure_; ++i) apply(pending_[i], seen);
    if (failure_) return wave;
  }
  return 0;
}

// Walks back from the failure to the supposition at `first`, running each inner trial again. It
// leaves in `needed_` what must be gone before that supposition.
Trial TrialRunner::trace(int first, std::vector<Trial>& inner) {
  const std::vector<Event> events = events_;
  const Link failure = *failure_;
  std::vector<Link> links;
  needed_.assign(model_.size(), 0);
  explain(failure, 0, events);
  for (int i = length(events) - 1; i >= first; --i) {
    auto [link, removed, seen] = events[i];
    const Mask used = needed_[link.cell] & removed;
    if (!used && i > first) continue;
    if (!link.holds) link.values = used;
    if (link.why == Why::trial) {
      undo(seen);
      if (!suppose({link.cell, used}, kUnlimited)) return {};  // Only if it was stopped.
      const std::vector<Mask> outer_needs = needed_;
      link.source = length(inner);
      inner.push_back(trace(seen, inner));
      for (int cell = 0; cell < model_.size(); ++cell) needed_[cell] |= outer_needs[cell];
    } else {
      explain(link, used, std::span(events).first(seen));
    }
    needed_[link.cell] &= ~removed;
    links.push_back(link);
  }
  const Contradiction contradiction{failure.why, failure.source, failure.values};
  return {links.back(), {links.rbegin() + 1, links.rend()}, contradiction};
}

void TrialRunner::apply(Link link, int seen) {
  const Mask removed = domains_[link.cell] & (link.holds ? ~link.values : link.values);
  if (!removed && (!one_digit_ || !link.holds || settled_[link.cell])) return;
  events_.push_back({link, removed, seen});
  domains_[link.cell] &= ~removed;
  if (!domains_[link.cell]) failure_ = Link{link.cell, 0, true, Why::cell, link.cell};
}

void TrialRunner::tell_peers(Link cause) {
  const int cell = cause.cell;
  const Mask value = domains_[cell];
  if (!single(value) || settled_[cell] || (one_digit_ && !cause.holds)) return;
  settled_[cell] = true;
  for (int peer : model_.peers[cell]) {
    if (domains_[peer] & value) pending_.push_back({peer, value, false, Why::peer, cell});
  }
}

void TrialRunner::examine(int cell) {
  for (const Slot& slot : model_.houses_of[cell]) {
    if (std::exchange(house_wave_[slot.group], clock_) != clock_) examine_house(slot.group);
  }
  if (one_digit_) return;
  for (int c : model_.clues_of[cell]) {
    if (std::exchange(clue_wave_[c], clock_) == clock_) continue;
    if (context_.stop.stopped()) return;
    const auto& cells = model_.clues[c].cells;
    const Fit& fit = context_.filter.quick(c, domains_);
    if (!fit.possible) {
      failure_ = Link{-1, 0, true, Why::clue, c};
      return;
    }
    for (int i = 0; i < length(cells); ++i) {
      const Mask gone = domains_[cells[i]] & ~fit.kept[i];
      const bool decided = single(fit.kept[i]);
      if (gone) pending_.push_back({cells[i], decided ? fit.kept[i] : gone, decided, Why::clue, c});
    }
  }
}

void TrialRunner::examine_house(int house) {
  const auto& cells = model_.groups[house].cells;
  Mask once = 0, twice = 0;
  for (int cell : cells) {
    twice |= once & domains_[cell];
    once |= domains_[cell];
  }
  const Mask wanted = digits_ & context_.position.missing(house);
  if (wanted & ~once) failure_ = Link{-1, bit(lowest(wanted & ~once)), true, Why::house, house};
  for (int cell : cells) {
    for (int digit : each(domains_[cell] & wanted & ~twice)) {
      pending_.push_back({cell, bit(digit), true, Why::house, house});
    }
  }
}

// Marks the removals that a link rests on.
void TrialRunner::explain(const Link& link, Mask used, std::span<const Event> seen) {
  if (link.why == Why::cell) needed_[link.cell] = ~Mask{0};
  if (link.why == Why::peer) needed_[link.source] |= ~link.values;
  if (link.why == Why::house) {
    for (int cell : model_.groups[link.source].cells) {
      if (cell != link.cell) needed_[cell] |= link.values;
    }
  }
  if (link.why != Why::clue) return;
  // Undo each removal in the clue's cells, latest first, and keep only those that the link needs.
  const Clue& clue = model_.clues[link.source];
  std::vector<Mask> known = context_.position.domains();
  for (const Event& event : seen) known[event.link.cell] &= ~event.removed;
  const auto target = std::ranges::find(clue.cells, link.cell) - clue.cells.begin();
  if (link.holds) used = ~link.values;
  for (int i = length(seen) - 1; i > 0; --i) {
    const int cell = seen[i].link.cell;
    const Mask optional = seen[i].removed & ~needed_[cell];
    if (!optional || std::ranges::find(clue.cells, cell) == clue.cells.end()) continue;
    if (context_.stop.stopped()) return;
    known[cell] |= optional;
    const Fit& fit = context_.filter.fit(clue, known);
    if (fit.possible && (link.cell < 0 || fit.kept[target] & used)) known[cell] &= ~optional;
  }
  for (int cell : clue.cells) needed_[cell] |= ~known[cell];
}

}  // namespace gridwright::logic
