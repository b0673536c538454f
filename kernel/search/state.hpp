// The domains, and the trail of every narrowing with its reason.
//
// The trail serves three ends: it undoes decisions, it is the queue of news for propagation, and
// it lets a conflict be traced back to its causes.
#pragma once

#include <memory>
#include <vector>

#include "common/mask.hpp"

namespace gridwright::search {

// A reason's source is a propagator's index or one of these.
enum Source : int {
  kChoice = -1,  // a decision, or the opposite of one whose subtree is done
  kFact = -2,    // true whatever is decided
  kPeer = -3,    // the detail is a variable that must differ
  kLink = -4,    // the detail is a Link's index
  kClause = -5,  // the detail is a clause's place
};

struct Reason {
  int source;
  std::uint32_t detail = 0;
};

struct Change {
  Var var;
  Mask before;
  Mask kept;
  Reason reason;
  int previous;  // the variable's last change before this one, or -1
  int level;

  Mask removed() const { return before & ~kept; }
};

class State {
 public:
  explicit State(std::vector<Mask> domains)
      : domains_(std::move(domains)), latest_(domains_.size(), -1) {
    std::size_t most_changes = 1;
    for (Mask domain : domains_) most_changes += size_of(domain);
    trail_.reset(new Change[most_changes]);
  }

  Mask operator[](Var var) const { return domains_[var]; }
  const std::vector<Mask>& domains() const { return domains_; }

  // Narrows a domain. False, with the conflict noted, if nothing would be left.
  bool keep(Var var, Mask kept, Reason reason) {
    const Mask before = domains_[var];
    if (!(before & ~kept)) return true;
    trail_[size_] = {var, before, kept, reason, latest_[var], level_};
    if (!(before & kept)) return false;
    domains_[var] = before & kept;
    latest_[var] = size_++;
    return true;
  }

  // Notes a conflict that belongs to no one variable.
  bool fail(Reason reason) {
    trail_[size_] = {kNoVar, 0, 0, reason, -1, level_};
    return false;
  }

  // The change that could not be made. It lies just past the end of the trail.
  const Change& conflict() const { return trail_[size_]; }

  int size() const { return size_; }
  const Change& change(int time) const { return trail_[time]; }
  Reason& reason(int time) { return trail_[time].reason; }
  int latest(Var var) const { return latest_[var]; }

  Mask domain_before(Var var, int time) const {
    Mask domain = domains_[var];
    for (int at = latest_[var]; at >= time; at = trail_[at].previous) domain = trail_[at].before;
    return domain;
  }

  int level() const { return level_; }
  int start_of(int level) const { return level_starts_[level - 1]; }

  void decide(Literal choice) {
    level_starts_.push_back(size_);
    ++level_;
    keep(choice.var, choice.mask, {kChoice});
  }

  void backtrack(int level) {
    if (level >= level_) return;
    for (const int start = level_starts_[level]; size_ > start;) {
      const Change& change = trail_[--size_];
      domains_[change.var] = change.before;
      latest_[change.var] = change.previous;
    }
    level_starts_.resize(level_ = level);
    if (heard > size_) heard = size_;
  }

  // How much of the trail propagation has dealt with.
  int heard = 0;
  // Working space for propagators, which are shared between threads.
  mutable std::vector<int> scratch;

 private:
  std::vector<Mask> domains_;
  std::vector<int> latest_;
  std::unique_ptr<Change[]> trail_;
  std::vector<int> level_starts_;
  int size_ = 0;
  int level_ = 0;
};

}  // namespace gridwright::search
