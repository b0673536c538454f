// Chains: each statement follows from the one before it, and from nothing else.

#include <cstdint>

#include "logic/implications.hpp"

namespace gridwright::logic {
namespace {

constexpr int kLongestChain = 100;

// Without patterns to scan for, a chain walks from each clue to the next and is the first
// thing to try. With them, only the shortest chains through clues are easier than any other.
int chain_surcharge(const Model& model, Technique technique, int links) {
  if (technique != Technique::clue_chain) return length_surcharge(links + 1);
  const int beyond_shortest = std::max(links - 3, 0);
  if (model.has(kPatterns)) return links <= 5 ? 24 + 4 * beyond_shortest : 100;
  const int walk = model.has(kPaths) ? 9 * beyond_shortest : 14 + 6 * beyond_shortest;
  return std::min(walk, 36 + length_surcharge(links + 1));
}

// Whichever of some alternatives is true, the same statement follows.
class Forcing {
 public:
  explicit Forcing(Context& context)
      : context_(context), graph_(context, {true, true, true, true}), width_(graph_.statements()) {}

  void search() {
    constexpr int kMostStatements = 6000;
    if (width_ > kMostStatements || context_.stop.stopped()) return;
    nodes_.resize(static_cast<std::size_t>(width_) * (width_ / 2));
    for (int start = 1; start < width_; start += 2) {
      if (context_.stop.stopped()) return;
      graph_.explore(start, kLongestChain);
      for (int end : graph_.reached()) {
        nodes_[start / 2 * width_ + end] = static_cast<std::uint8_t>(graph_.distance(end) + 1);
      }
    }
    const Model& model = context_.model;
    std::vector<int> starts;
    for (int cell = 0; cell < model.places; ++cell) {
      starts.clear();
      for (int value : each(context_.position.open(cell))) {
        starts.push_back(graph_.statement(cell, value, true));
      }
      offer(starts, {});
    }
    for (int house : model.houses) {
      for (int digit : each(context_.position.missing(house))) {
        starts.clear();
        for (int position : each(context_.position.where(house, digit))) {
          starts.push_back(graph_.statement(model.groups[house].cells[position], digit, true));
        }
        offer(starts, house);
      }
    }
  }

 private:
  void offer(const std::vector<int>& starts, std::optional<int> house) {
    if (starts.size() < 3) return;
    if (context_.stop.stopped()) return;
    for (int end = 0; end < width_; end += 2) {
      int total = 0;
      const auto reaches = [&](int start) {
        const int nodes = nodes_[start / 2 * width_ + end];
        total += nodes;
        return nodes > 0;
      };
      if (!std::ranges::all_of(starts, reaches)) continue;
      if (!context_.out.wants(Technique::forcing_chains, length_surcharge(total))) continue;
      context_.out.begin(Technique::forcing_chains, length_surcharge(total));
      context_.out.remove(graph_.about(end).cell, graph_.about(end).values);
      context_.out.commit([&] { return prove(starts, house, end); });
    }
  }

  Cases prove(const std::vector<int>& starts, std::optional<int> house, int end) {
    const Marks first = graph_.about(starts[0]);
    if (house) {
      context_.out.rely(context_.model.groups[*house].cells, first.values);
    } else {
      context_.out.rely(first.cell);
    }
    Cases cases{house, {}};
    for (int start : starts) {
      graph_.explore(start, kLongestChain, end);
      cases.chains.push_back(graph_.chain_to(end));
    }
    return cases;
  }

  Context& context_;
  Implications graph_;
  int width_;
  std::vector<std::uint8_t> nodes_;  // The length of the chain from each candidate, or 0.
};

}  // namespace

// A candidate whose truth leads to its own denial is false.
void find_chains(Context& context, Technique technique) {
  const Model& model = context.model;
  const bool any_link = technique == Technique::aic || technique == Technique::clue_chain;
  if (!context.out.wants(technique, chain_surcharge(model, technique, 1))) return;
  Implications graph(context, {.one_of_two = technique != Technique::x_chain,
                               .only_one = any_link,
                               .houses = technique != Technique::xy_chain,
                               .clues = any_link});
  int longest = kLongestChain;
  for (int start = 0; start < graph.statements(); ++start) {
    if (context.stop.stopped()) return;
    const auto [cell, value] = graph.about(start);
    const bool holds = start % 2;
    if (!holds && !(model.has(kPaths) && value == bit(0) && count(context.position[cell]) > 2))
      continue;
    while (!context.out.wants(technique, chain_surcharge(model, technique, longest))) --longest;
    const int denial = start ^ 1;
    graph.explore(start, longest, denial);
    if (graph.distance(denial) < 0) continue;
    context.out.begin(technique, chain_surcharge(model, technique, graph.distance(denial)));
    context.out.remove(cell, holds ? value : ~value);
    context.out.commit([&] { return graph.chain_to(denial); });
  }
}

void find_forcing_chains(Context& context) { Forcing(context).search(); }

}  // namespace gridwright::logic
