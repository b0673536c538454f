// Two sets of as many houses hold the same digits, and so do the cells that they do not share.

#include "logic/equations.hpp"

namespace gridwright::logic {
namespace {

// The most cells on a side, and the most of them that may be empty where they are counted up.
constexpr int kMostOnASide = 20, kMostOwed = 8;

std::vector<Equation> balanced(const Model& model, const HouseSets& sets) {
  std::vector<Equation> equations;
  for (const auto& houses : sets) {
    int surplus = 0;
    for (const Multiple& house : houses) surplus += house.times;
    if (surplus || length(houses) == 2) continue;
    Equation equation = house_equation(model, houses);
    const auto counts_once = [](Term term) { return std::abs(term.weight) == 1; };
    if (length(equation.terms) <= 2 * kMostOnASide &&
        std::ranges::all_of(equation.terms, counts_once))
      equations.push_back(std::move(equation));
  }
  return equations;
}

struct SetSide {
  Ints cells, open;
  std::array<int, kValues> placed{};  // How often each digit is.
  Mask candidates = 0;
};

class SetComparison {
 public:
  SetComparison(Context& context, Technique technique) : context_(context), technique_(technique) {}

  void compare(const Equation& equation) {
    equation_ = &equation;
    surcharge_ = length(equation.terms) / (technique_ == Technique::leftovers ? 2 : 8);
    if (!context_.out.wants(technique_, surcharge_)) return;
    for (SetSide& side : sides_) side.cells.clear(), side.open.clear(), side.placed = {};
    sides_[0].candidates = sides_[1].candidates = 0;
    for (const auto [cell, weight] : equation.terms) {
      SetSide& side = sides_[weight < 0];
      side.cells.push_back(cell);
      side.candidates |= context_.position.open(cell);
      if (context_.position.placed(cell)) {
        ++side.placed[lowest(context_.position[cell])];
      } else {
        side.open.push_back(cell);
      }
    }
    for (int own : {0, 1}) {
      rule_out(sides_[own], sides_[!own]);
      match(sides_[own], sides_[!own]);
    }
  }

 private:
  // A digit that the other side can hold no more often than this one has it already.
  void rule_out(const SetSide& own, const SetSide& other) {
    Mask spent = 0;
    for (int digit : each(own.candidates & ~other.candidates)) {
      if (own.placed[digit] >= other.placed[digit]) spent |= bit(digit);
    }
    context_.out.begin(technique_, surcharge_);
    for (int cell : own.open) context_.out.remove(cell, spent);
    commit(own, other, spent, false, other, spent);
  }

  // The digits that the other side has more often must be in this one's empty cells.
  void match(const SetSide& own, const SetSide& other) {
    Mask owed = 0;
    int debts = 0;
    for (int digit : each(own.candidates)) {
      const int debt = other.placed[digit] - own.placed[digit];
      if (debt <= 0) continue;
      owed |= bit(digit);
      debts += debt;
      Ints places;
      for (int cell : own.open) {
        if (context_.position[cell] & bit(digit)) places.push_back(cell);
      }
      context_.out.begin(technique_, surcharge_);
      if (length(places) == debt) {
        for (int cell : places) context_.out.place(cell, digit);
      } else {
        Cells seeing = context_.model.seen[places[0]];
        for (int cell : places) seeing &= context_.model.seen[cell];
        context_.out.remove(seeing, digit);
      }
      commit(own, other, bit(digit), true, own, bit(digit));
    }
    if (debts != length(own.open) || debts > kMostOwed) return;
    context_.out.begin(technique_, surcharge_);
    for (int cell : own.open) context_.out.remove(cell, ~owed);
    commit(own, other, owed, true, own, 0);
  }

  void commit(const SetSide& own, const SetSide& other, Mask digits, bool owed, const SetSide& read,
              Mask gone) {
    context_.out.commit([&] {
      EqualSets proof{{}, {}, own.cells, other.cells, digits, owed, owed && !gone};
      for (const auto [house, times] : equation_->houses)
        (&sides_[times < 0] == &own ? proof.houses : proof.other_houses).push_back(house);
      context_.out.rely(read.cells, gone);
      return proof;
    });
  }

  Context& context_;
  Technique technique_;
  const Equation* equation_ = nullptr;
  SetSide sides_[2];
  int surcharge_ = 0;
};

}  // namespace

void find_equal_sets(Context& context, Technique technique) {
  if (!context.out.wants(technique)) return;
  const Model& model = context.model;
  const bool in_bands = technique == Technique::leftovers;
  auto& sets = in_bands ? arithmetic_of(context).leftovers : arithmetic_of(context).equal_sets;
  if (!sets)
    sets = balanced(model, in_bands ? lines_against_regions(model) : crossing_lines(model));
  SetComparison comparison(context, technique);
  for (const Equation& equation : *sets) {
    if (context.stop.stopped()) return;
    comparison.compare(equation);
  }
}

}  // namespace gridwright::logic
