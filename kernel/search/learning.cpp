#include "search/learning.hpp"

#include <algorithm>
#include <utility>

namespace gridwright::search {

void Learning::update_root() {
  if (root_.empty()) {
    root_time_ = state_.start_of(1);
    const int variables = count_of(state_.domains());
    for (Var var = 0; var < variables; ++var)
      root_.push_back(state_.domain_before(var, root_time_));
    blamed_ = recent_ = implied_ = needed_ = std::vector<Mask>(variables);
    is_involved_.resize(variables);
  }
  for (; root_time_ < state_.start_of(1); ++root_time_) {
    root_[state_.change(root_time_).var] &= state_.change(root_time_).kept;
  }
}

// Appends to `causes_` why `gone` went at this time, and returns the values that they leave.
Mask Learning::explain(int time, Mask gone) {
  Inquiry inquiry(state_, time, gone, root_.data(), blamed_.data(), causes_);
  const Change& change = inquiry.change;
  const auto [source, detail] = change.reason;
  switch (source) {
    case kFact:
      return change.kept;
    case kPeer:
      inquiry.blame(static_cast<Var>(detail), change.kept);
      return change.kept;
    case kClause:
      for (const auto [var, mask] : clauses_.literals(detail)) {
        if (var != change.var) inquiry.blame(var, mask);
      }
      return change.kept;
    case kLink: {
      const Link& link = network_.links.items[detail];
      Mask supports = 0, left = 0;
      for (int value : Values{root_[link.from]}) {
        const Mask allowed = network_.tables[link.table][value];
        supports |= allowed & gone ? bit(value) : 0;
        left |= allowed & gone ? 0 : allowed;
      }
      inquiry.blame(link.from, supports);
      return left;
    }
    default:
      return network_.propagators[source]->explain(inquiry);
  }
}

void Learning::blame_causes() {
  for (const auto [var, mask] : causes_) {
    if (!is_involved_[var]) {
      is_involved_[var] = true;
      involved_.push_back(var);
    }
    open_ += !(blamed_[var] & recent_[var]) && (mask & recent_[var]);
    blamed_[var] |= mask;
  }
  causes_.clear();
}

int Learning::last_removal(Var var, Mask values) const {
  int time = state_.latest(var);
  while (!(state_.change(time).removed() & values)) time = state_.change(time).previous;
  return time;
}

int Learning::deepest_level() const {
  int level = 0;
  for (Var var : involved_) {
    if (blamed_[var]) level = std::max(level, state_.change(last_removal(var, blamed_[var])).level);
  }
  return level;
}

// False if the level turns out to have played no part.
bool Learning::resolve(int level) {
  const int begin = state_.start_of(level);
  const int end = level < state_.level() ? state_.start_of(level + 1) : state_.size();
  for (int time = begin; time < end; ++time) {
    recent_[state_.change(time).var] |= state_.change(time).removed();
  }
  open_ = 0;
  for (Var var : involved_) open_ += (blamed_[var] & recent_[var]) != 0;
  for (int time = end - 1; open_ > 1; --time) {
    const Change& change = state_.change(time);
    const Mask gone = change.removed() & blamed_[change.var];
    if (!gone) continue;
    if (change.reason.source == kClause) clauses_.note_use(change.reason.detail);
    // The variable's own blame is set aside, so that the reason does not take it for granted.
    const Mask blamed = std::exchange(blamed_[change.var], 0);
    blamed_[change.var] = blamed & explain(time, gone);
    open_ -= !(blamed_[change.var] & recent_[change.var]);
    blame_causes();
  }
  for (int time = begin; time < end; ++time) recent_[state_.change(time).var] = 0;
  return open_ == 1;
}

// Whether these removals follow from earlier blamed ones, so that the nogood can do without them.
bool Learning::follows(Var var, Mask values, int depth) {
  constexpr int kDeepest = 6;
  if (depth > kDeepest || (values & needed_[var])) return false;
  for (int time = state_.latest(var); values; time = state_.change(time).previous) {
    const Change& change = state_.change(time);
    const Mask gone = change.removed() & values;
    if (!gone) continue;
    values &= ~gone;
    bool follow = change.reason.source != kChoice && (level_bits_ >> change.level % 64 & 1);
    const std::size_t begin = causes_.size();
    if (follow) explain(time, gone);
    for (std::size_t i = begin; follow && i < causes_.size(); ++i) {
      const auto [cause, mask] = causes_[i];
      const Mask unknown = mask & ~blamed_[cause] & ~implied_[cause];
      follow = !unknown || follows(cause, unknown, depth + 1);
    }
    causes_.resize(begin);
    examined_.push_back(var);
    (follow ? implied_ : needed_)[var] |= gone;
    if (!follow) return false;
  }
  return true;
}

void Learning::write_nogood() {
  auto& literals = nogood_.literals;
  literals.clear();
  levels_.clear();
  level_bits_ = 0;
  for (Var var : involved_) {
    if (!blamed_[var]) continue;
    literals.push_back({var, blamed_[var]});
    levels_.push_back(state_.change(last_removal(var, blamed_[var])).level);
    level_bits_ |= std::uint64_t{1} << levels_.back() % 64;
  }
  const auto bring_forward = [&](int place) {
    const auto deepest = std::max_element(levels_.begin() + place, levels_.end()) - levels_.begin();
    std::swap(literals[place], literals[deepest]);
    std::swap(levels_[place], levels_[deepest]);
  };
  bring_forward(0);
  int size = 1;
  for (int i = 1; i < count_of(literals); ++i) {
    if (follows(literals[i].var, literals[i].mask, 0)) continue;
    literals[size] = literals[i];
    levels_[size++] = levels_[i];
  }
  literals.resize(size);
  levels_.resize(size);
  for (Var var : examined_) implied_[var] = needed_[var] = 0;
  examined_.clear();
  if (size > 1) bring_forward(1);
  nogood_.forcing_level = size > 1 ? levels_[1] : 0;
  std::uint64_t distinct_levels = 0;
  for (int level : levels_) distinct_levels |= std::uint64_t{1} << level % 64;
  nogood_.glue = std::popcount(distinct_levels);
}

const Nogood& Learning::analyse(int floor) {
  update_root();
  const Change& conflict = state_.conflict();
  const Mask left = explain(state_.size(), conflict.before);
  if (conflict.var != kNoVar && (left & root_[conflict.var])) {
    causes_.push_back({conflict.var, left & root_[conflict.var]});
  }
  blame_causes();
  int& level = nogood_.conflict_level;
  do {
    level = deepest_level();
  } while (level > floor && !resolve(level));
  if (level > floor) write_nogood();
  for (Var var : involved_) {
    branching_.reward(var);
    blamed_[var] = 0;
    is_involved_[var] = false;
  }
  involved_.clear();
  branching_.age();
  return nogood_;
}

}  // namespace gridwright::search
