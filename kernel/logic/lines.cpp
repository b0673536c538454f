// A whole line or a large clue, read together with the houses that it runs through.

#include <set>

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

void remove_repeats(Context& context, const Figure& figure, int surcharge) {
  Findings& out = context.out;
  Marks first{-1, 0};
  out.begin(Technique::clue_in_houses, surcharge);
  for (int at : each(figure.open)) {
    const int cell = figure.cells[at];
    Mask gone = 0;
    for (int value : each(context.position[cell])) {
      if (!figure.allows(figure.all, cell, value)) gone |= bit(value);
    }
    if (gone && first.cell < 0) first = {cell, bit(lowest(gone))};
    out.remove(cell, gone);
  }
  out.commit([&] {
    out.rely(figure.cells);
    std::vector<Mask> domains = context.position.domains();
    domains[first.cell] = first.values;
    constexpr int kShown = 3;
    const auto rows = list_ways(context.model, figure, domains, kShown, false, context.stop);
    Repeats proof{figure.clues, figure.cells, first, {}};
    for (int i = 0; i < length(rows); ++i) {
      if (i % length(figure.cells) == 0) proof.ways.emplace_back();
      proof.ways.back().push_back(lowest(rows[i]));
    }
    return proof;
  });
}

void point_outside(Context& context, const Figure& figure, int surcharge) {
  Findings& out = context.out;
  for (int digit : each(context.model.alphabet)) {
    // Cells that see the same places of the digit lose it for the same reason.
    std::set<Mask> views;
    Mask places = 0;
    for (int at : each(figure.open)) {
      if (figure.allows(figure.all, figure.cells[at], digit)) places |= bit(at);
    }
    const auto is_outside = [&](int cell) {
      return figure.index[cell] < 0 && context.position.open(cell) & bit(digit);
    };
    for (int cell : figure.reach) {
      const Mask view = figure.sight[cell] & places;
      if (!view || !is_outside(cell) || !views.insert(view).second) continue;
      if (figure.allows(figure.all, cell, digit)) continue;
      out.begin(Technique::held_digit, surcharge);
      for (int other : figure.reach) {
        if (is_outside(other) && !(view & ~figure.sight[other])) out.remove(other, bit(digit));
      }
      out.commit([&] {
        out.rely(figure.cells);
        return HeldDigit{figure.clues, digit, figure.cells_at(view)};
      });
    }
  }
}

}  // namespace

void find_clues_in_houses(Context& context, bool large) {
  constexpr int kMostSmallCells = 4;
  for (const Figure* figure : listed_figures(context)) {
    const int cells = count(figure->open);
    if ((cells > kMostSmallCells) != large) continue;
    // One small clue is read by the techniques for combinations.
    if (!large && length(figure->clues) == 1) continue;
    const int surcharge = large ? kLargeFigureSurcharge + (cells - 5) / 2 : 2 * (cells - 2);
    remove_repeats(context, *figure, surcharge);
    point_outside(context, *figure, surcharge);
  }
}

// A cell outside a house sees all of it where its digit could go, but for one cell.
void find_equal_cells(Context& context) {
  const Model& model = context.model;
  const Position& position = context.position;
  for (int cell = 0; cell < model.places; ++cell) {
    const Mask digits = position.open(cell);
    if (!several(digits)) continue;
    if (context.stop.stopped()) return;
    for (int house : model.houses) {
      if (digits & ~position.missing(house) || model.position_in(house, cell) >= 0) continue;
      const auto& cells = model.groups[house].cells;
      Mask places = 0, unseen = 0;
      for (int digit : each(digits)) places |= position.where(house, digit);
      for (int at : each(places)) unseen |= model.sees(cell, cells[at]) ? 0 : bit(at);
      if (!single(unseen)) continue;
      const int twin = cells[lowest(unseen)];
      context.out.begin(Technique::equal_cells);
      context.out.remove(twin, ~digits);
      context.out.commit([&] {
        context.out.rely(cell);
        context.out.rely(cells, digits);
        return EqualCells{cell, twin, house};
      });
    }
  }
}

}  // namespace gridwright::logic
