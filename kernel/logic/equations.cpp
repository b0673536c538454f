#include "logic/equations.hpp"

namespace gridwright::logic {
namespace {

bool is_equality(const Model& model, const Clue& clue) {
  if (clue.form != Form::pair) return false;
  for (int value : each(model.widest[clue.cells[0]])) {
    if (value < length(clue.allowed) && clue.allowed[value] & ~bit(value)) return false;
  }
  return true;
}

void add_multiples(std::vector<Multiple>& to, const std::vector<Multiple>& more, int times) {
  for (const auto [index, own] : more) {
    const auto same = std::ranges::find(to, index, &Multiple::index);
    if (same == to.end()) {
      to.push_back({index, own * times});
    } else if (!(same->times += own * times)) {
      to.erase(same);
    }
  }
}

}  // namespace

std::vector<Equation> clue_equations(const Model& model) {
  std::vector<Equation> equations;
  for (int c = 0; c < length(model.clues); ++c) {
    const Clue& clue = model.clues[c];
    if (clue.cells.empty() || std::ranges::max(clue.cells) >= model.places) continue;
    Equation equation{{}, {{c, 1}}, {}, clue.total};
    if (clue.form == Form::sum) {
      for (int i = 0; i < length(clue.cells); ++i)
        equation.terms.push_back({clue.cells[i], clue.weights[i]});
    } else if (is_equality(model, clue)) {
      equation.terms = {{clue.cells[0], 1}, {clue.cells[1], -1}};
    }
    // No person adds up weights beyond those of a pill's digits.
    constexpr int kHeaviest = 100;
    const auto is_heavy = [](Term term) { return std::abs(term.weight) > kHeaviest; };
    if (equation.terms.empty() || std::ranges::any_of(equation.terms, is_heavy)) continue;
    std::ranges::sort(equation.terms, {}, &Term::cell);
    if (std::ranges::adjacent_find(equation.terms, {}, &Term::cell) != equation.terms.end())
      continue;
    equations.push_back(std::move(equation));
  }
  return equations;
}

Equation house_equation(const Model& model, const std::vector<Multiple>& houses) {
  Equation equation{houses, {}, {}, 0};
  std::vector<int> weights(model.places);
  for (const auto [house, times] : houses) {
    for (int cell : model.groups[house].cells) weights[cell] += times;
    for (int digit : each(model.groups[house].digits)) equation.total += times * digit;
  }
  equation.terms.reserve(model.places - std::ranges::count(weights, 0));
  for (int cell = 0; cell < model.places; ++cell) {
    if (weights[cell]) equation.terms.push_back({cell, weights[cell]});
  }
  return equation;
}

Equation plus(const Equation& first, const Equation& second, int times) {
  Equation sum{first.houses, first.clues, {}, first.total + times * second.total};
  add_multiples(sum.houses, second.houses, times);
  add_multiples(sum.clues, second.clues, times);
  sum.terms.reserve(first.terms.size() + second.terms.size());
  auto own = first.terms.begin();
  for (auto [cell, weight] : second.terms) {
    while (own != first.terms.end() && own->cell < cell) sum.terms.push_back(*own++);
    weight *= times;
    if (own != first.terms.end() && own->cell == cell) weight += own++->weight;
    if (weight) sum.terms.push_back({cell, weight});
  }
  sum.terms.insert(sum.terms.end(), own, first.terms.end());
  return sum;
}

Arithmetic& arithmetic_of(Context& context) {
  if (!context.arithmetic) {
    context.arithmetic = std::make_shared<Arithmetic>();
    context.arithmetic->clues = clue_equations(context.model);
  }
  return *context.arithmetic;
}

}  // namespace gridwright::logic
