// The module gridwright._kernel.search. Nothing from Python is trusted.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "search/engine.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridwright::search {
namespace {

// Tuples and lists are read in place: on an easy puzzle, reading the model is most of the work.
std::span<PyObject* const> items_of(nb::handle sequence, std::size_t fewest = 0) {
  PyObject* object = sequence.ptr();
  if (!PyTuple_Check(object) && !PyList_Check(object)) throw nb::type_error("expected a tuple");
  const auto size = static_cast<std::size_t>(PySequence_Fast_GET_SIZE(object));
  if (size < fewest) throw std::invalid_argument("a constraint lacks a field");
  return {PySequence_Fast_ITEMS(object), size};
}

// A number past 64 bits becomes the nearest one that fits.
std::int64_t saturated(PyObject* object) {
  if (!PyLong_Check(object)) throw nb::type_error("expected an integer");
  int overflow;
  const std::int64_t number = PyLong_AsLongLongAndOverflow(object, &overflow);
  return overflow ? overflow * std::numeric_limits<std::int64_t>::max() : number;
}

template <class Number>
Number number_of(PyObject* object) {
  const std::int64_t number = saturated(object);
  if (!std::in_range<Number>(number)) throw std::invalid_argument("a number is out of range");
  return static_cast<Number>(number);
}

template <class Number>
std::vector<Number> numbers_of(nb::handle sequence) {
  const auto items = items_of(sequence);
  std::vector<Number> numbers(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) numbers[i] = number_of<Number>(items[i]);
  return numbers;
}

Sum read_sum(nb::handle sum) {
  const auto fields = items_of(sum, 3), vars = items_of(fields[0]), weights = items_of(fields[1]);
  if (vars.size() != weights.size()) throw std::invalid_argument("each term needs one weight");
  Sum read{std::vector<Term>(vars.size()), saturated(fields[2])};
  for (std::size_t i = 0; i < vars.size(); ++i) {
    read.terms[i] = {number_of<Var>(vars[i]), saturated(weights[i])};
  }
  return read;
}

Table read_table(nb::handle allowed) {
  const auto rows = items_of(allowed);
  if (rows.size() > kValues) throw std::invalid_argument("a table has too many rows");
  Table table{};
  for (std::size_t value = 0; value < rows.size(); ++value) {
    table[value] = number_of<Mask>(rows[value]);
  }
  return table;
}

std::shared_ptr<const Layers> read_layers(nb::handle layers) {
  auto read = std::make_shared<Layers>();
  const auto items = items_of(layers);
  std::size_t total = 0;
  for (PyObject* layer : items) total += items_of(layer).size();
  read->arcs.reserve(total);
  read->starts.reserve(items.size() + 1);
  std::vector<Arc> arcs;
  arcs.reserve(total);
  for (std::size_t position = 0; position < items.size(); ++position) {
    arcs.clear();
    for (PyObject* arc : items_of(items[position])) {
      const auto parts = items_of(arc, 3);
      arcs.push_back(
          {number_of<int>(parts[0]), number_of<Mask>(parts[1]), number_of<int>(parts[2])});
    }
    read->append(arcs, position + 1 == items.size());
  }
  return read;
}

Connected read_connected(nb::handle connected) {
  const auto fields = items_of(connected, 3);
  Connected read{numbers_of<Var>(fields[0]), {}, number_of<int>(fields[2])};
  for (PyObject* edge : items_of(fields[1])) {
    const auto ends = items_of(edge, 2);
    read.ends.push_back({number_of<int>(ends[0]), number_of<int>(ends[1])});
  }
  return read;
}

Problem read_problem(nb::handle alphabets, nb::handle distincts, nb::handle sums, nb::handle pairs,
                     nb::handle automata, nb::handle connections) {
  Problem problem;
  problem.alphabets = numbers_of<Mask>(alphabets);
  problem.distincts.reserve(items_of(distincts).size());
  problem.sums.reserve(items_of(sums).size());
  problem.pairs.reserve(items_of(pairs).size());
  for (PyObject* distinct : items_of(distincts)) {
    problem.distincts.push_back(numbers_of<Var>(items_of(distinct, 1)[0]));
  }
  for (PyObject* sum : items_of(sums)) problem.sums.push_back(read_sum(sum));
  // Python caches tables and layers, so one object serves many constraints.
  std::unordered_map<PyObject*, int> tables;
  for (PyObject* pair : items_of(pairs)) {
    const auto fields = items_of(pair, 3);
    const auto [entry, fresh] = tables.try_emplace(fields[2], count_of(problem.tables));
    if (fresh) problem.tables.push_back(read_table(fields[2]));
    problem.pairs.push_back({number_of<Var>(fields[0]), number_of<Var>(fields[1]), entry->second});
  }
  std::unordered_map<PyObject*, std::shared_ptr<const Layers>> machines;
  for (PyObject* automaton : items_of(automata)) {
    const auto fields = items_of(automaton, 2);
    auto& layers = machines[fields[1]];
    if (!layers) layers = read_layers(fields[1]);
    problem.automata.push_back({numbers_of<Var>(fields[0]), layers});
  }
  for (PyObject* connected : items_of(connections)) {
    problem.connections.push_back(read_connected(connected));
  }
  validate(problem);
  normalise(problem);
  return problem;
}

struct Stop {
  std::atomic<bool> is_set = false;
};

// Ends a search on a time-out or a Stop, and raises what a signal handler raises.
class Watchdog {
 public:
  Watchdog(std::optional<double> timeout, const Stop* stop, nb::handle pulse = nb::none())
      : timeout_(timeout), stop_(stop), pulse_(pulse) {}

  bool operator()() {
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    // Seldom, because taking the GIL can mean waiting for another thread.
    if (seconds >= next_signal_check_) {
      next_signal_check_ = seconds + kSignalSeconds;
      nb::gil_scoped_acquire gil;
      if (PyErr_CheckSignals()) throw nb::python_error();
      if (!pulse_.is_none() && nb::bool_(pulse_())) return true;
    }
    return (stop_ && stop_->is_set) || (timeout_ && seconds >= *timeout_);
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr double kSignalSeconds = 0.1;

  Clock::time_point start_ = Clock::now();
  double next_signal_check_ = kSignalSeconds;
  std::optional<double> timeout_;
  const Stop* stop_;
  nb::handle pulse_;
};

std::vector<Mask> read_domains(const Engine& engine, nb::handle sequence) {
  std::vector<Mask> domains = numbers_of<Mask>(sequence);
  const auto within = [](Mask domain, Mask alphabet) { return !(domain & ~alphabet); };
  if (!std::ranges::equal(domains, engine.alphabets(), within)) {
    throw std::invalid_argument(
        "each variable needs one domain, with no value outside its alphabet");
  }
  return domains;
}

template <class Work>
auto without_gil(Work work) {
  nb::gil_scoped_release released;
  return work();
}

void construct(Engine* self, nb::handle alphabets, nb::handle distincts, nb::handle sums,
               nb::handle pairs, nb::handle automata, nb::handle connections) {
  new (self) Engine(read_problem(alphabets, distincts, sums, pairs, automata, connections));
}

nb::tuple count(const Engine& engine, nb::handle start, std::uint64_t limit, std::uint64_t keep,
                std::optional<std::uint64_t> seed, std::optional<std::uint64_t> budget,
                std::optional<double> timeout, const Stop* stop, nb::handle pulse, Method method) {
  const std::vector<Mask> domains = read_domains(engine, start);
  const Goal goal{limit, keep, seed, budget.value_or(kEndless)};
  Watchdog watchdog(timeout, stop, pulse);
  const Outcome outcome =
      without_gil([&] { return engine.count(domains, goal, std::ref(watchdog), method); });
  return nb::make_tuple(outcome.count, outcome.solutions, outcome.complete, outcome.nodes);
}

nb::tuple candidates(const Engine& engine, nb::handle start, std::optional<double> timeout,
                     const Stop* stop) {
  const std::vector<Mask> domains = read_domains(engine, start);
  Watchdog watchdog(timeout, stop);
  const Candidates found =
      without_gil([&] { return engine.candidates(domains, std::ref(watchdog)); });
  return nb::make_tuple(found.seen, found.complete);
}

}  // namespace

NB_MODULE(search, module) {
  nb::set_leak_warnings(false);

  nb::class_<Stop>(module, "Stop", "Ends work from another thread, as a time-out does.")
      .def(nb::init<>())
      .def("set", [](Stop& stop) { stop.is_set = true; })
      .def("is_set", [](const Stop& stop) { return stop.is_set.load(); });

  nb::enum_<Method>(module, "Method")
      .value("BEST", Method::kBest)
      .value("LEARNING", Method::kLearning)
      .value("LANES", Method::kLanes)
      .value("PORTABLE_LANES", Method::kPortableLanes);

  nb::class_<Engine>(module, "Engine")
      .def("__init__", construct)
      .def("propagate",
           [](const Engine& engine, nb::handle domains) {
             return engine.propagate(read_domains(engine, domains));
           })
      .def("count", count, "domains"_a, "limit"_a, "keep"_a, "seed"_a.none(), "budget"_a.none(),
           "timeout"_a.none(), "stop"_a.none(), "pulse"_a.none(), "method"_a)
      .def("candidates", candidates, "domains"_a, "timeout"_a.none(), "stop"_a.none());
}

}  // namespace gridwright::search
