// Trials: suppose a candidate, and follow singles and clues until something breaks.
//
// Consequences come in waves, each worked out from the last alone. The number of waves rates the
// trial, and no order of cells or digits changes it.

#include <optional>

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

class TrialRunner {
 public:
  TrialRunner(Context& context, bool one_digit)
      : context_(context),
        model_(context.model),
        one_digit_(one_digit),
        domains_(context.position.domains()),
        settled_(model_.size()),
        house_wave_(model_.groups.size()),
        clue_wave_(model_.clues.size()) {}

  // The number of waves to a contradiction, or 0 if there is none within `most`.
  int run(int cell, Mask supposed, int most) {
    undo();
    failure_.reset();
    digits_ = one_digit_ ? supposed : model_.alphabet;
    apply({cell, supposed, true, Why::supposed, -1}, 0);
    for (int wave = 1, spread = 0, examined = 0; wave <= most && spread < length(events_); ++wave) {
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

  // The part of the last run that the contradiction rests on.
  Trial prove() {
    std::vector<Link> links;
    needed_.assign(model_.size(), 0);
    explain(*failure_, 0, length(events_));
    for (int i = length(events_) - 1; i >= 0; --i) {
      const Event event = events_[i];
      const Mask used = needed_[event.link.cell] & event.removed;
      if (!used && i > 0) continue;
      Link link = event.link;
      if (!link.holds) link.values = used;
      links.push_back(link);
      explain(link, used, event.seen);
    }
    for (int cell = 0; cell < model_.size(); ++cell) {
      if (needed_[cell]) context_.out.rely(cell, needed_[cell]);
    }
    const Contradiction contradiction{failure_->why, failure_->source, failure_->values};
    return {links.back(), {links.rbegin() + 1, links.rend()}, contradiction};
  }

 private:
  struct Event {
    Link link;
    Mask removed;
    int seen;  // How many events it was worked out from.
  };

  void undo() {
    for (; !events_.empty(); events_.pop_back()) {
      domains_[events_.back().link.cell] |= events_.back().removed;
      settled_[events_.back().link.cell] = false;
    }
  }

  void apply(Link link, int seen) {
    const Mask removed = domains_[link.cell] & (link.holds ? ~link.values : link.values);
    if (!removed && (!one_digit_ || !link.holds || settled_[link.cell])) return;
    events_.push_back({link, removed, seen});
    domains_[link.cell] &= ~removed;
    if (!domains_[link.cell]) failure_ = Link{link.cell, 0, true, Why::cell, link.cell};
  }

  void tell_peers(Link cause) {
    const int cell = cause.cell;
    const Mask value = domains_[cell];
    if (!single(value) || settled_[cell] || (one_digit_ && !cause.holds)) return;
    settled_[cell] = true;
    for (int peer : model_.peers[cell]) {
      if (domains_[peer] & value) pending_.push_back({peer, value, false, Why::peer, cell});
    }
  }

  void examine(int cell) {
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
        if (gone)
          pending_.push_back({cells[i], decided ? fit.kept[i] : gone, decided, Why::clue, c});
      }
    }
  }

  void examine_house(int house) {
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
  void explain(const Link& link, Mask used, int seen) {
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
    for (int i = 0; i < seen; ++i) known[events_[i].link.cell] &= ~events_[i].removed;
    const auto target = std::ranges::find(clue.cells, link.cell) - clue.cells.begin();
    if (link.holds) used = ~link.values;
    for (int i = seen - 1; i > 0; --i) {
      const int cell = events_[i].link.cell;
      const Mask optional = events_[i].removed & ~needed_[cell];
      if (!optional || std::ranges::find(clue.cells, cell) == clue.cells.end()) continue;
      if (context_.stop.stopped()) return;
      known[cell] |= optional;
      const Fit& fit = context_.filter.fit(clue, known);
      if (fit.possible && (link.cell < 0 || fit.kept[target] & used)) known[cell] &= ~optional;
    }
    for (int cell : clue.cells) needed_[cell] |= ~known[cell];
  }

  Context& context_;
  const Model& model_;
  const bool one_digit_;
  Mask digits_ = 0;
  std::vector<Mask> domains_, needed_;
  std::vector<char> settled_;
  std::vector<long long> house_wave_, clue_wave_;
  long long clock_ = 0;
  std::vector<Event> events_;
  std::vector<Link> pending_;
  std::optional<Link> failure_;
};

int trial_surcharge(const Model& model, Technique technique, int waves) {
  if (technique == Technique::digit_trial) return std::min(waves, 9);
  // Where there are patterns, chains and forcing chains come first.
  if (model.has(kPatterns)) return 15 + std::min(waves <= 4 ? waves : 2 + waves / 2, 14);
  return std::min(waves <= 6 ? 2 * waves : 6 + waves, 29);
}

}  // namespace

void find_trials(Context& context, Technique technique) {
  constexpr int kManyWaves = 30, kUnlimited = 1 << 30;
  const Model& model = context.model;
  if (!context.out.wants(technique, trial_surcharge(model, technique, 1))) return;
  TrialRunner trial(context, technique == Technique::digit_trial);
  int most = kManyWaves;
  const auto attempt = [&](int cell, Mask supposed) {
    if (context.stop.stopped()) return;
    while (!context.out.wants(technique, trial_surcharge(model, technique, most))) --most;
    const int waves = trial.run(cell, supposed, most == kManyWaves ? kUnlimited : most);
    if (!waves) return;
    context.out.begin(technique, trial_surcharge(model, technique, waves));
    context.out.remove(cell, supposed);
    context.out.commit([&] { return trial.prove(); });
  };
  for (int cell = 0; cell < model.places; ++cell) {
    const Mask values = context.position.open(cell);
    for (int value : each(values)) attempt(cell, bit(value));
    if (model.has(kPaths) && values & bit(0) && count(values) > 2) attempt(cell, values & ~bit(0));
  }
}

}  // namespace gridwright::logic
