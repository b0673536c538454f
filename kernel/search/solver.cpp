#include "search/solver.hpp"

#include <algorithm>

namespace gridwright::search {
namespace {

constexpr std::uint64_t kRestartConflicts = 100;
constexpr int kFirstClauses = 2000, kMoreClauses = 100;
// The first solutions are shut out by clauses, which leaves the search free to restart. Clauses
// for the rest would pile up, so those are counted in depth-first order.
constexpr std::uint64_t kExcludedSolutions = 4;

// 1 1 2 1 1 2 4 ...: short runs, and ever longer ones so that a long proof can finish.
std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

std::vector<Mask> with_own_variables(const Network& network, std::span<const Mask> domains) {
  std::vector<Mask> all = network.alphabets;
  std::ranges::copy(domains, all.begin());
  return all;
}

}  // namespace

Solver::Solver(const Network& network, std::span<const Mask> domains, const Goal& goal,
               StopToken& stop)
    : network_(network),
      goal_(goal),
      stop_(stop),
      state_(with_own_variables(network, domains)),
      clauses_(count_of(network.alphabets)),
      propagation_(network, state_, clauses_, stop),
      branching_(count_of(network.alphabets), goal.seed),
      learning_(network, state_, clauses_, branching_),
      next_restart_(kRestartConflicts),
      most_clauses_(kFirstClauses) {
  outcome_.complete = !propagation_.start() && !stop.has_stopped();
}

std::optional<std::vector<Mask>> Solver::domains() const {
  if (outcome_.complete) return std::nullopt;
  return std::vector(state_.domains().begin(), state_.domains().begin() + network_.stated);
}

void Solver::lean_towards(const std::vector<int>& solution) {
  backtrack(floor_);
  for (Var var = 0; var < network_.stated; ++var) branching_.prefer(var, bit(solution[var]));
}

bool Solver::count(std::uint64_t conflicts) {
  pause_ = conflicts_ + std::min(conflicts, kEndless - conflicts_);
  while (!outcome_.complete && outcome_.count < goal_.limit) {
    if (const Event event = search(); event != kSolved) {
      outcome_.complete = event == kExhausted;
      return event == kPaused;
    }
    if (outcome_.count++ < goal_.keep) {
      auto& solution = outcome_.solutions.emplace_back(network_.stated);
      for (Var var = 0; var < network_.stated; ++var) solution[var] = lowest(state_[var]);
    }
    outcome_.complete =
        !(outcome_.count <= kExcludedSolutions ? exclude_solution() : leave(state_.level()));
  }
  return false;
}

// Each solution confirms a value of every variable, and the next leans to values not yet seen.
// Nogoods hold whatever is assumed, so each question profits from those before it.
Candidates Solver::candidates() {
  Candidates found{std::vector<Mask>(network_.stated), true};
  Event event = outcome_.complete ? kExhausted : search();
  for (Var var = 0; event == kSolved || event == kRefuted;) {
    for (Var each = 0; event == kSolved && each < network_.stated; ++each) {
      found.seen[each] |= state_[each];
    }
    backtrack(0);
    for (Var each = 0; event == kSolved && each < network_.stated; ++each) {
      branching_.prefer(each, ~found.seen[each]);
    }
    while (var < network_.stated && !(state_[var] & ~found.seen[var])) ++var;
    if (var == network_.stated) break;
    event = search(Literal{var, state_[var] & ~found.seen[var]});
  }
  found.complete = event != kStopped;
  return found;
}

Solver::Event Solver::search(std::optional<Literal> assumption) {
  for (;;) {
    if (stop_.stopped()) return kStopped;
    if (!propagation_.run()) {
      if (stop_.has_stopped()) return kStopped;
      if (!recover()) return kExhausted;
      continue;
    }
    if (conflicts_ >= next_restart_) {
      next_restart_ = conflicts_ + kRestartConflicts * luby(++restarts_ + 1);
      backtrack(floor_);
    }
    if (clauses_.size() >= most_clauses_) {
      clauses_.forget(state_);
      most_clauses_ = std::max(most_clauses_, clauses_.size() * 5 / 4) + kMoreClauses;
    }
    if (assumption && (state_[assumption->var] & ~assumption->mask)) {
      if (!(state_[assumption->var] & assumption->mask)) return kRefuted;
      state_.decide(*assumption);
      continue;
    }
    const Literal choice = branching_.choose(state_);
    if (choice.var == kNoVar) return kSolved;
    if (outcome_.nodes >= goal_.budget) return kStopped;
    if (conflicts_ >= pause_) return kPaused;
    ++outcome_.nodes;
    state_.decide(choice);
  }
}

// Gets past a conflict. False if there is nothing left to search.
bool Solver::recover() {
  ++conflicts_;
  if (state_.level() <= floor_) return leave(state_.level());
  const Nogood& nogood = learning_.analyse(floor_);
  if (nogood.conflict_level <= floor_) return leave(nogood.conflict_level);
  backtrack(std::max(nogood.forcing_level, floor_));
  const Literal forced = nogood.literals[0];
  return state_.keep(forced.var, forced.mask, clauses_.add(nogood.literals, nogood.glue));
}

// Turns to the opposite of a level's decision, once all under it is done.
bool Solver::leave(int level) {
  if (level == 0) return false;
  const Change decision = state_.change(state_.start_of(level));
  backtrack(floor_ = level - 1);
  return state_.keep(decision.var, ~decision.kept, {kChoice});
}

bool Solver::exclude_solution() {
  if (state_.level() == 0) return false;
  std::vector<Literal> clause;
  for (int level = state_.level(); level > 0; --level) {
    const Change& decision = state_.change(state_.start_of(level));
    clause.push_back({decision.var, ~decision.kept});
  }
  backtrack(state_.level() - 1);
  return state_.keep(clause[0].var, clause[0].mask, clauses_.add(clause, Clauses::kPermanent));
}

void Solver::backtrack(int level) {
  if (level >= state_.level()) return;
  branching_.rewind(state_, state_.start_of(level + 1));
  state_.backtrack(level);
}

}  // namespace gridwright::search
