#include "search/network.hpp"

namespace gridwright::search {

Network::Network(Plan plan)
    : alphabets(plan.model.alphabets),
      stated(count_of(alphabets)),
      impossible(plan.peers.impossible()),
      peers(std::move(plan.peers.lists)),
      tables(std::move(plan.tables)),
      units_(std::move(plan.units)) {
  if (impossible) return;
  propagators.reserve(2 * units_.size() + plan.linears.size() + plan.automata.size());
  for (const Unit& unit : units_) {
    Var choice = kNoVar;
    if (unit.is_house) {
      add_distinct(*this, unit.cells);
    } else {
      choice = count_of(alphabets);
      alphabets.push_back(below(count_of(unit.sets)));
      peers.close_empty();
      add_cage(*this, unit, choice);
    }
    if (!unit.onlookers.empty()) add_pointing(*this, unit, choice);
  }
  for (const auto cells : plan.loose) {
    if (cells.size() > 2) add_distinct(*this, cells);
  }
  for (const Linear& linear : plan.linears) add_linear(*this, linear);
  for (const Automaton* automaton : plan.automata) add_automaton(*this, *automaton);
  for (const Connected& connected : plan.model.connections) add_connected(*this, connected);
  for (const Link& link : plan.links) links.add(link.from, link);
  links.sort(count_of(alphabets));
  listeners.sort(count_of(alphabets));
}

void Network::add(std::unique_ptr<Propagator> propagator, Cost cost, std::span<const Var> vars,
                  Var also) {
  propagator->id = count_of(propagators);
  for (Var var : vars) listeners.add(var, propagator->id);
  if (also != kNoVar) listeners.add(also, propagator->id);
  propagators.push_back(std::move(propagator));
  costs.push_back(cost);
}

}  // namespace gridwright::search
