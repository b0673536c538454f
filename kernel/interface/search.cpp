// Counting, propagation and true candidates on a model.
#include "interface/support.hpp"

using namespace gridwright;

namespace {

template <class Ask>
gw_error with_engine(const gw_model* self, const gw_mask* domains, gw_stop stop, Ask ask) {
  return guarded([&]() -> gw_error {
    const auto start = self->start(domains);
    if (gw_error error = self->model.check_domains(start)) return error;
    StopToken token = token_of(stop);
    ask(self->engine.get([&] { return search::Engine(self->model); }), start, token);
    return nullptr;
  });
}

}  // namespace

gw_error gw_count(const gw_model* self, const gw_mask* domains, gw_goal asked, gw_stop stop,
                  gw_outcome* outcome) {
  search::Goal goal{asked.limit, asked.keep, {}, asked.budget};
  if (asked.seeded) goal.seed = asked.seed;
  return with_engine(self, domains, stop, [&](auto& engine, auto start, StopToken& token) {
    const search::Outcome found = engine.count(start, goal, token, asked.method);
    std::vector<std::uint8_t> values;
    values.reserve(found.solutions.size() * start.size());
    for (const auto& solution : found.solutions) {
      values.insert(values.end(), solution.begin(), solution.end());
    }
    *outcome = {found.count, found.solutions.size(), found.nodes, found.complete, bytes_of(values)};
  });
}

gw_error gw_propagate(const gw_model* self, const gw_mask* domains, gw_stop stop, gw_mask* left,
                      bool* consistent) {
  return with_engine(self, domains, stop, [&](auto& engine, auto start, StopToken& token) {
    const auto found = engine.propagate(start, token);
    if (found) std::ranges::copy(*found, left);
    *consistent = found.has_value();
  });
}

gw_error gw_candidates(const gw_model* self, const gw_mask* domains, gw_stop stop, gw_mask* seen,
                       bool* complete) {
  return with_engine(self, domains, stop, [&](auto& engine, auto start, StopToken& token) {
    const search::Candidates found = engine.candidates(start, token);
    std::ranges::copy(found.seen, seen);
    *complete = found.complete;
  });
}
