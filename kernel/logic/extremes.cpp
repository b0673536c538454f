#include "logic/extremes.hpp"

namespace gridwright::logic {
namespace {

constexpr int kMirror = kValues - 1, kUnfillable = 1 << 16;
// A person keeps no more sums than this in mind.
constexpr int kMostExtremes = 8;

// With more to spare, what a sum rules out is harder to spot.
constexpr int kLittleSlack = 3, kLooseSurcharge = 4;

constexpr Mask mirrored(Mask values) {
  values = (values >> 1 & 0x55555555) | (values & 0x55555555) << 1;
  values = (values >> 2 & 0x33333333) | (values & 0x33333333) << 2;
  values = (values >> 4 & 0x0f0f0f0f) | (values & 0x0f0f0f0f) << 4;
  values = (values >> 8 & 0x00ff00ff) | (values & 0x00ff00ff) << 8;
  return values >> 16 | values << 16;
}

int least_total(Mask digits) {
  int total = 0;
  for (int digit : each(digits)) total += digit;
  return digits ? total : kUnfillable;
}

CombinedSum proof_of(Findings& out, const Equation& equation, int sign) {
  const Equation turned = plus({}, equation, sign);
  for (const Term& term : turned.terms) out.rely(term.cell);
  return {turned.houses, turned.clues, turned.terms, turned.total, {}, {}, false};
}

}  // namespace

std::optional<Extremes::Slack> Extremes::offer(const Equation& equation, int sign,
                                               Technique technique, int surcharge) {
  entries_.clear();
  long long alone = sign * equation.total;
  for (const auto& term : equation.terms) {
    const int weight = static_cast<int>(sign * term.weight);
    const Mask values = context_.position[term.cell];
    alone -= weight * (weight > 0 ? lowest(values) : highest(values));
    if (context_.position.placed(term.cell)) continue;
    entries_.push_back(
        {term.cell, std::abs(weight), weight < 0, weight < 0 ? mirrored(values) : values});
  }
  if (entries_.empty() || length(entries_) > kMostCells) return {};
  gather_groups();
  Slack found{alone, alone};
  lines_tied_ = false;
  for (Shape first_line : {Shape::row, Shape::column}) {
    const long long slack = alone - split(first_line);
    found.together = std::min(found.together, slack);
    const int effort = surcharge + length(parts_) + (slack > kLittleSlack ? kLooseSurcharge : 0);
    context_.position.broken |= slack < 0;
    if (slack >= 0 && length(parts_) <= kMostExtremes && context_.out.wants(technique, effort)) {
      context_.out.begin(technique, effort);
      narrow(slack);
      context_.out.commit([&] { return prove(equation, sign, slack); });
    }
    if (!lines_tied_) break;
  }
  return found;
}

void Extremes::gather_groups() {
  touched_.clear();
  groups_.clear();
  for (int i = 0; i < length(entries_); ++i) {
    for (const Slot& slot : model_.groups_of[entries_[i].cell]) {
      const int key = 2 * slot.group + entries_[i].subtracted;
      if (!members_[key]) touched_.push_back(key);
      members_[key] |= bit(i);
    }
  }
  for (int key : touched_) {
    const Mask members = std::exchange(members_[key], 0);
    if (several(members)) appraise(groups_.emplace_back(Part{key / 2, members}));
  }
}

void Extremes::appraise(Part& part) const {
  Mask positions = 0;
  int alone = 0;
  const bool is_house = model_.groups[part.group].digits;
  for (int i : each(part.members)) {
    alone += lowest(entries_[i].values);
    if (is_house) positions |= bit(model_.position_in(part.group, entries_[i].cell));
  }
  part.needed = 0;
  for (int digit : each(context_.position.missing(part.group))) {
    if (!(context_.position.where(part.group, digit) & ~positions)) part.needed |= bit(digit);
  }
  part.needed = shown(part, part.needed);
  part.digits = least_digits(part, -1, 0);
  part.least = least_total(part.digits);
  part.gain = std::max(part.least - alone, 0);
}

// The lowest digits for the part's cells, with `value` in the fixed one or, if none is fixed,
// in none of them. No digits if the cells cannot be filled.
Mask Extremes::least_digits(const Part& part, int fixed, Mask value) const {
  Mask offered = 0, floors[kMostCells];
  int cells = 0;
  for (int i : each(part.members)) {
    if (i == fixed) continue;
    const Mask values = entries_[i].values & ~value;
    if (!values) return 0;
    offered |= values;
    floors[cells++] = values | -values;
  }
  Mask taken = 0;
  for (int i = 0; i < cells; ++i) {
    const Mask free = offered & floors[i] & ~taken;
    if (!free) return 0;
    taken |= free & -free;
  }
  // Each digit that must be among them takes the place of the nearest one below it.
  const Mask needed = part.needed & ~value;
  for (int digit : each(needed & ~taken)) {
    const Mask lower = taken & ~needed & (bit(digit) - 1);
    if (!lower) return 0;
    taken ^= bit(highest(lower)) | bit(digit);
  }
  return fixed < 0 ? taken : taken | value;
}

// Shares the cells out among groups, those that gain most first, and returns the gain. Groups that
// tie for a cell both go without, so that their order does not matter.
long long Extremes::split(Shape first_line) {
  const auto shape = [&](const Part& part) { return model_.groups[part.group].shape; };
  const auto merit = [](const Part& part) { return part.gain * kValues + count(part.members); };
  const auto rank = [&](const Part& part) {
    const Shape own = shape(part);
    return 4 * merit(part) + (own == Shape::box ? 3 : own == first_line ? 2 : own != Shape::other);
  };
  int weights[kMostCells];
  for (int i = 0; i < length(entries_); ++i) weights[i] = entries_[i].weight;
  parts_.clear();
  offered_ = groups_;
  long long gain = 0;
  while (!offered_.empty()) {
    int best = 0;
    for (const Part& part : offered_) best = std::max(best, rank(part));
    Mask claimed = 0, contested = 0, spent = 0, in_rows = 0, in_columns = 0;
    for (const Part& part : offered_) {
      if (merit(part) != best / 4) continue;
      if (shape(part) == Shape::row) in_rows |= part.members;
      if (shape(part) == Shape::column) in_columns |= part.members;
      if (rank(part) == best) contested |= claimed & part.members, claimed |= part.members;
    }
    lines_tied_ |= in_rows && in_columns;
    for (Part& part : offered_) {
      if (rank(part) != best) continue;
      if (!(part.members & contested)) {
        part.weight = kUnfillable;
        for (int i : each(part.members)) part.weight = std::min(part.weight, weights[i]);
        for (int i : each(part.members)) spent |= (weights[i] -= part.weight) ? 0 : bit(i);
        gain += static_cast<long long>(part.weight) * part.gain;
        parts_.push_back(part);
      } else {
        part.members = 0;
      }
    }
    for (Part& part : offered_) {
      if (part.members & spent && several(part.members &= ~spent)) appraise(part);
    }
    std::erase_if(offered_, [](const Part& part) { return !several(part.members); });
  }
  for (int i = 0; i < length(entries_); ++i) {
    const int least = lowest(entries_[i].values);
    if (weights[i]) parts_.push_back({-1, bit(i), 0, bit(least), weights[i], least});
  }
  return gain;
}

// The values of a cell that raise the least total by no more than the slack.
Mask Extremes::kept(int i, long long slack) const {
  const Entry& entry = entries_[i];
  Mask values = entry.values;
  if (entry.weight * (highest(values) - lowest(values)) <= slack) return values;
  for (int value : each(entry.values)) {
    long long excess = 0;
    for (const Part& part : parts_) {
      if (!(part.members & bit(i))) continue;
      const int least = least_total(least_digits(part, i, bit(value)));
      excess += part.weight * std::max(least - part.least, 0);
    }
    if (excess > slack) values &= ~bit(value);
  }
  return values;
}

// The digits without which the part makes too much, and which the rest of its group still has.
Mask Extremes::held(const Part& part, long long slack) const {
  Mask digits = 0, elsewhere = 0;
  for (int value : each(part.group < 0 ? 0 : part.digits & ~part.needed)) {
    const Mask without = least_digits(part, -1, bit(value));
    if (without && part.weight * (least_total(without) - part.least) > slack) digits |= bit(value);
  }
  if (!digits) return 0;
  for (int cell : rest_of_group(part)) elsewhere |= context_.position[cell];
  return shown(part, digits) & elsewhere;
}

Ints Extremes::rest_of_group(const Part& part) const {
  Ints cells = model_.groups[part.group].cells;
  for (int i : each(part.members)) std::erase(cells, entries_[i].cell);
  return cells;
}

void Extremes::narrow(long long slack) {
  for (int i = 0; i < length(entries_); ++i) {
    const Mask values = kept(i, slack);
    context_.out.keep(entries_[i].cell, entries_[i].subtracted ? mirrored(values) : values);
  }
  for (const Part& part : parts_) {
    const Mask digits = held(part, slack);
    if (!digits) continue;
    for (int cell : rest_of_group(part)) context_.out.remove(cell, digits);
  }
}

// A reader need not be told of a needed digit that changes nothing.
void Extremes::drop_idle_needs(long long slack) {
  const auto outcome = [&](const Part& part) {
    std::vector<Mask> masks{least_digits(part, -1, 0), held(part, slack)};
    for (int i : each(part.members)) masks.push_back(kept(i, slack));
    return masks;
  };
  for (Part& part : parts_) {
    for (int digit : each(part.needed)) {
      const auto before = outcome(part);
      part.needed ^= bit(digit);
      if (outcome(part) != before) part.needed ^= bit(digit);
    }
  }
}

CombinedSum Extremes::prove(const Equation& equation, int sign, long long slack) {
  drop_idle_needs(slack);
  CombinedSum proof = proof_of(context_.out, equation, sign);
  for (const Part& part : parts_) {
    const int weight = entries_[lowest(part.members)].subtracted ? -part.weight : part.weight;
    Extreme extreme{
        {}, {}, weight, shown(part, part.digits), shown(part, part.needed), held(part, slack)};
    for (int i : each(part.members)) extreme.cells.push_back(entries_[i].cell);
    if (part.group >= 0) {
      extreme.group = part.group;
      context_.out.rely(model_.groups[part.group].cells, extreme.needed);
    }
    proof.extremes.push_back(std::move(extreme));
  }
  return proof;
}

Mask Extremes::shown(const Part& part, Mask values) const {
  return entries_[lowest(part.members)].subtracted ? mirrored(values) : values;
}

void offer_listed(Context& context, const Equation& equation, Technique technique, int surcharge) {
  constexpr int kMostOpen = 4, kMostSets = 5, kMostFillings = 9, kMostListedDigits = 24;
  const auto is_open = [&](const Term& term) { return !context.position.placed(term.cell); };
  const int open = static_cast<int>(std::ranges::count_if(equation.terms, is_open));
  if (!open || open > kMostOpen || !context.out.wants(technique, surcharge + 2 * open)) return;
  Clue sum;
  sum.total = equation.total;
  sum.has_peers = true;
  for (const Term& term : equation.terms) {
    if (!is_open(term)) {
      sum.total -= term.weight * lowest(context.position[term.cell]);
      continue;
    }
    sum.cells.push_back(term.cell);
    sum.weights.push_back(term.weight);
  }
  const Fit fit = context.filter.fit(sum, context.position.domains());
  if (!fit.possible) return void(context.position.broken = true);
  context.out.begin(technique, surcharge + 2 * open);
  for (int i = 0; i < open; ++i) context.out.keep(sum.cells[i], fit.kept[i]);
  if (!context.out.useful()) return;
  const bool as_sets = std::ranges::count(sum.weights, sum.weights[0]) == open;
  std::vector<Mask> rows;
  if (as_sets ? fit.combinations > kMostSets
              : !context.filter.fillings(sum, context.position.domains(), rows) ||
                    length(rows) > std::min(kMostFillings * open, kMostListedDigits)) {
    return;
  }
  context.out.commit([&] {
    CombinedSum proof = proof_of(context.out, equation, 1);
    proof.in_order = !as_sets;
    proof.combinations =
        as_sets ? combinations_of(context, sum, fit, true) : Combinations{sum.cells, {}};
    for (int i = 0; i < length(rows); ++i) {
      if (i % open == 0) proof.combinations.ways.emplace_back();
      proof.combinations.ways.back().push_back(lowest(rows[i]));
    }
    return proof;
  });
}

}  // namespace gridwright::logic
