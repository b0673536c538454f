// Some rows hold a digit only in as many columns, or the other way round.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

struct FishSearch {
  Context& context;
  Technique technique;
  int digit;
  const std::vector<int>& lines;
  const std::vector<int>& crossing;
  Mask where[kValues] = {};

  // Places in the base lines outside the cover are fins. A victim must see them all.
  void offer(Mask base, Mask cover) {
    const Model& model = context.model;
    Cells victims = context.position.holders(digit);
    for (int line : each(base)) {
      if (!(where[line] & cover)) return;
      if (const Mask fins = where[line] & ~cover) victims &= model.seeing(lines[line], fins);
    }
    if (!victims.any()) return;
    context.out.begin(technique);
    for (int across : each(cover)) {
      for (int line : each(context.position.where(crossing[across], digit) & ~base)) {
        const int cell = model.groups[crossing[across]].cells[line];
        if (victims.has(cell)) context.out.remove(cell, bit(digit));
      }
    }
    context.out.commit([&] { return prove(base, cover); });
  }

  Fish prove(Mask base, Mask cover) const {
    Fish fish{digit, {}, {}, {}, {}, {}};
    for (int line : each(base)) {
      const auto& cells = context.model.groups[lines[line]].cells;
      fish.base_houses.push_back(lines[line]);
      for (int across : each(where[line])) fish.places.push_back(cells[across]);
      for (int across : each(where[line] & ~cover)) fish.fins.push_back(cells[across]);
      context.out.rely(cells, bit(digit));
    }
    for (int across : each(cover)) fish.cover_houses.push_back(crossing[across]);
    return fish;
  }

  void search(int size, bool finned) {
    constexpr int kMostFinLines = 2;
    Mask offered = 0, alone[kValues];
    for (int line = 0; line < length(lines); ++line) {
      where[line] = context.position.where(lines[line], digit);
      alone[line] = bit(line);
      if (where[line]) offered |= bit(line);
    }
    if (count(offered) <= size) return;
    choose(where, offered, size, size + (finned ? kMostFinLines : 0), [&](Mask base, Mask reach) {
      if (context.stop.stopped()) return;
      if (finned && count(reach) == size) return;
      choose(alone, reach, size, size, [&](Mask cover, Mask) { offer(base, cover); });
    });
  }
};

}  // namespace

void find_fish(Context& context, Technique technique, int size, bool finned) {
  for (const Grid& grid : context.model.grids) {
    for (int digit : each(context.model.alphabet)) {
      FishSearch{context, technique, digit, grid.rows, grid.columns}.search(size, finned);
      FishSearch{context, technique, digit, grid.columns, grid.rows}.search(size, finned);
    }
  }
}

}  // namespace gridwright::logic
