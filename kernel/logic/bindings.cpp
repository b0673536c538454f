// The module gridwright._kernel.logic. Nothing reaches the finders unchecked.

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <string>
#include <tuple>

#include "logic/ladder.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridwright::logic {
namespace {

using Ints = std::vector<int>;
using Masks = std::vector<Mask>;
using Groups = std::vector<std::tuple<Ints, int>>;
using Restrictions = std::vector<std::tuple<int, Mask>>;
using Pairs = std::vector<std::tuple<int, int, Masks>>;
using Sums = std::vector<std::tuple<Ints, Ints, long long>>;
using Layers = std::vector<std::vector<std::tuple<int, Mask, int>>>;
using Automata = std::vector<std::tuple<Ints, Layers, std::string>>;
using Connections = std::vector<std::tuple<Ints, std::vector<std::pair<int, int>>, int, Ints>>;

constexpr int kMostStates = 1 << 20, kLongestAutomaton = 1 << 11;

void require(bool condition, const char* message) {
  if (!condition) throw nb::value_error(message);
}

void require_below(const Ints& numbers, int bound, const char* message) {
  for (int number : numbers) require(0 <= number && number < bound, message);
}

bool all_differ(Ints cells) {
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) == cells.end();
}

Technique technique_named(const std::string& name) {
  const auto found =
      std::ranges::find_if(kTechniques, [&](const Entry& entry) { return name == entry.name; });
  require(found != kTechniques.end(), "no technique has that name");
  return static_cast<Technique>(found - kTechniques.begin());
}

Clue& add_clue(Model& model, Form form, const Ints& cells) {
  require_below(cells, model.size(), "a clue names a variable that does not exist");
  Clue& clue = model.clues.emplace_back();
  clue.form = form;
  clue.cells = cells;
  return clue;
}

void add_layers(Clue& clue, const Layers& layers) {
  require(layers.size() == clue.cells.size(), "an automaton needs one layer a variable");
  require(!layers.empty() && length(layers) < kLongestAutomaton, "an automaton has no fit length");
  clue.nodes = 1;
  for (const auto& layer : layers) {
    auto& arcs = clue.layers.emplace_back();
    for (const auto& [from, values, to] : layer) {
      require_below({from, to}, kMostStates / length(layers), "an automaton has too many states");
      clue.nodes = std::max({clue.nodes, from + 1, to + 1});
      arcs.push_back({from, values, to});
    }
    std::ranges::stable_sort(arcs, {}, &Arc::from);
    Mask taken = 0;
    for (int i = 0; i < length(arcs); ++i) {
      if (i && arcs[i].from != arcs[i - 1].from) taken = 0;
      require(!(taken & arcs[i].values), "an automaton has two arcs for one value");
      taken |= arcs[i].values;
    }
  }
}

void add_connections(Model& model, const Connections& connections) {
  for (const auto& [cells, ends, colour, anchors] : connections) {
    require(ends.size() == cells.size() && all_differ(cells), "a connection needs ends an edge");
    require_below({colour}, kValues, "a connection's colour is out of range");
    Clue& clue = add_clue(model, Form::connection, cells);
    for (const auto& [a, b] : ends) {
      require_below({a, b}, 2 * length(ends), "a connection's node is out of range");
      clue.nodes = std::max({clue.nodes, a + 1, b + 1});
    }
    require_below(anchors, clue.nodes, "a connection's anchor is out of range");
    clue.ends = ends;
    clue.colour = colour;
    clue.anchors = anchors;
  }
}

void build(Model* memory, int places, Mask alphabet, const Masks& helpers, const Groups& groups,
           const Restrictions& restrictions, const Pairs& pairs, const Sums& sums,
           const Automata& automata, const Connections& connections) {
  require(0 <= places && places <= 1 << 20, "the number of places is out of range");
  require(alphabet != 0, "the alphabet is empty");
  Model model;
  model.places = places;
  model.alphabet = alphabet;
  model.widest.assign(places, alphabet);
  model.widest.insert(model.widest.end(), helpers.begin(), helpers.end());
  for (const auto& [cells, shape] : groups) {
    require_below(cells, model.size(), "a group names a variable that does not exist");
    require_below({shape}, 4, "a group's shape is out of range");
    require(all_differ(cells), "a group names a variable twice");
    model.groups.push_back({cells, static_cast<Shape>(shape), false, {}});
  }
  for (const auto& [cell, allowed] : restrictions) {
    add_clue(model, Form::restriction, {cell}).allowed = {allowed};
  }
  for (const auto& [a, b, allowed] : pairs) {
    require(a != b && length(allowed) <= kValues, "a pair needs two variables and a short table");
    Clue& clue = add_clue(model, Form::pair, {a, b});
    clue.allowed = allowed;
    clue.allowed.resize(kValues);
    if (!connections.empty()) clue.technique = Technique::crossing;
  }
  for (const auto& [cells, weights, total] : sums) {
    require(weights.size() == cells.size() && all_differ(cells), "a sum needs a weight a variable");
    require(-(1LL << 40) < total && total < 1LL << 40, "a sum's total is out of range");
    Clue& clue = add_clue(model, Form::sum, cells);
    clue.weights = weights;
    clue.total = total;
  }
  for (const auto& [cells, layers, technique] : automata) {
    Clue& clue = add_clue(model, Form::automaton, cells);
    clue.technique = technique_named(technique);
    add_layers(clue, layers);
  }
  add_connections(model, connections);
  model.index();
  new (memory) Model(std::move(model));
}

nb::list listed(const std::vector<Marks>& all) {
  nb::list items;
  for (const Marks& marks : all) {
    if (marks.values) items.append(nb::make_tuple(marks.cell, marks.values));
  }
  return items;
}

nb::tuple described(const Step& step) {
  constexpr const char* kWhy[] = {"supposed", "cell", "peer", "house", "clue"};
  nb::list links;
  for (const Link& link : step.links) {
    links.append(nb::make_tuple(link.cell, link.values, link.holds,
                                kWhy[static_cast<int>(link.why)], link.source));
  }
  return nb::make_tuple(kTechniques[number(step.technique)].name, step.rating,
                        listed(step.placements), listed(step.eliminations), listed(step.premises),
                        listed(step.pattern), step.groups, step.clues, step.numbers, step.ways,
                        step.on_candidates, links);
}

Pace pace_named(const std::string& name) {
  constexpr std::array kNames{"grade", "rounds", "steps", "hint"};
  const auto found = std::find(kNames.begin(), kNames.end(), name);
  require(found != kNames.end(), "no pace has that name");
  return static_cast<Pace>(found - kNames.begin());
}

Ascent climb_unlocked(const Model& model, const Request& request, std::optional<double> timeout) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  double next_signal_check = 0.05;
  Watch watch([&] {
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    if (seconds > next_signal_check) {
      next_signal_check = seconds + 0.05;
      nb::gil_scoped_acquire locked;
      if (PyErr_CheckSignals()) throw nb::python_error();
    }
    return timeout && seconds >= *timeout;
  });
  nb::gil_scoped_release unlocked;
  return climb(model, request, watch);
}

nb::tuple run(const Model& model, Masks domains, int ceiling, const std::string& pace,
              const std::vector<std::string>& banned, Ints pencilled, Ints solution,
              std::optional<double> timeout) {
  require(length(domains) == model.size(), "there must be one domain a variable");
  for (int cell = 0; cell < model.size(); ++cell) {
    require(!(domains[cell] & ~model.widest[cell]), "a domain holds a value outside its alphabet");
  }
  require_below(pencilled, model.size(), "a pencilled variable does not exist");
  require(solution.empty() || length(solution) == model.size(), "the solution has a wrong length");
  require_below(solution, kValues, "the solution holds a value out of range");
  Request request{std::move(domains), std::move(pencilled), std::move(solution), ceiling, {},
                  pace_named(pace)};
  for (const auto& name : banned) request.banned.set(number(technique_named(name)));

  const Ascent ascent = climb_unlocked(model, request, timeout);
  constexpr const char* kStatus[] = {"solved", "stuck", "broken", "timeout"};
  nb::list used, steps;
  for (int t = 0; t < length(kTechniques); ++t) {
    if (ascent.used[t]) used.append(kTechniques[t].name);
  }
  for (const Step& step : ascent.steps) steps.append(described(step));
  return nb::make_tuple(kStatus[static_cast<int>(ascent.status)], ascent.rating, used,
                        ascent.domains, steps);
}

}  // namespace
}  // namespace gridwright::logic

NB_MODULE(logic, module) {
  using namespace gridwright::logic;
  nb::dict ratings;
  for (const Entry& entry : kTechniques) ratings[entry.name] = entry.rating;
  module.attr("RATINGS") = ratings;
  nb::class_<Model>(module, "Logic")
      .def("__init__", &build, "places"_a, "alphabet"_a, "helpers"_a, "groups"_a, "restrictions"_a,
           "pairs"_a, "sums"_a, "automata"_a, "connections"_a)
      .def("run", &run, "domains"_a, "ceiling"_a, "pace"_a, "banned"_a, "pencilled"_a, "solution"_a,
           "timeout"_a.none());
}
