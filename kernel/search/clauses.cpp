#include "search/clauses.hpp"

#include <algorithm>
#include <utility>

namespace gridwright::search {

Reason Clauses::add(std::span<const Literal> literals, int glue) {
  if (literals.size() == 1) return {kFact};
  watches_.resize(variables_);
  const auto place = static_cast<std::uint32_t>(store_.size());
  store_.push_back({count_of(literals), static_cast<Mask>(records_.size())});
  store_.insert(store_.end(), literals.begin(), literals.end());
  records_.push_back({place, glue, ++clock_});
  watch(place);
  return {kClause, place};
}

void Clauses::watch(std::uint32_t place) {
  const Literal first = store_[place + 1], second = store_[place + 2];
  watches_[first.var].push_back({first.mask, place, second});
  watches_[second.var].push_back({second.mask, place, first});
}

bool Clauses::visit(State& state, Var changed) {
  std::vector<Watch>& watches = watches_[changed];
  const Mask* const domains = state.domains().data();
  const Mask domain = domains[changed];
  const auto holds = [&](Literal literal) { return !(domains[literal.var] & ~literal.mask); };
  for (Watch *watch = watches.data(), *end = watch + watches.size(); watch != end;) {
    if ((watch->mask & domain) || holds(watch->blocker)) {
      ++watch;
      continue;
    }
    Literal* const clause = &store_[watch->place + 1];
    if (clause[0].var == changed) std::swap(clause[0], clause[1]);
    if (holds(clause[0])) {
      watch++->blocker = clause[0];
      continue;
    }
    Literal *next = clause + 2, *const last = clause + clause[-1].var;
    while (next != last && !(domains[next->var] & next->mask)) ++next;
    if (next == last) {
      if (!state.keep(clause[0].var, clause[0].mask, {kClause, watch->place})) return false;
      ++watch;
    } else {
      std::swap(clause[1], *next);
      watches_[clause[1].var].push_back({clause[1].mask, watch->place, clause[0]});
      *watch = *--end;
      watches.pop_back();
    }
  }
  return true;
}

void Clauses::forget(State& state) {
  constexpr int kTight = 2;
  std::vector<std::uint64_t> ages;
  for (const Record& record : records_) ages.push_back(record.last_used);
  const auto middle = ages.begin() + ages.size() / 2;
  std::ranges::nth_element(ages, middle);
  std::vector<bool> kept;
  for (const Record& record : records_) {
    kept.push_back(record.glue <= kTight || record.last_used >= *middle);
  }
  for (int time = 0; time < state.size(); ++time) {
    const Reason reason = state.reason(time);
    if (reason.source == kClause) kept[store_[reason.detail].mask] = true;
  }

  const std::vector<Literal> old_store = std::exchange(store_, {});
  std::vector<Record> old_records = std::exchange(records_, {});
  for (auto& watches : watches_) watches.clear();
  for (std::size_t index = 0; index < old_records.size(); ++index) {
    if (!kept[index]) continue;
    Record& record = old_records[index];
    const Literal* header = &old_store[record.place];
    record.place = add({header + 1, header + 1 + header->var}, record.glue).detail;
    records_.back().last_used = record.last_used;
  }
  for (int time = 0; time < state.size(); ++time) {
    Reason& reason = state.reason(time);
    if (reason.source == kClause) reason.detail = old_records[old_store[reason.detail].mask].place;
  }
}

}  // namespace gridwright::search
