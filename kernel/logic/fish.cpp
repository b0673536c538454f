// Some rows hold a digit only in as many columns, or the other way round.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// For each line, those that share a box or other group with it. Only their cells can see its fins.
std::vector<Mask> neighbours_of(const Model& model, const Ints& lines) {
  std::vector<Mask> touched(model.groups.size()), neighbours(lines.size());
  for (bool gathering : {true, false}) {
    for (int line = 0; line < length(lines); ++line) {
      for (int cell : model.groups[lines[line]].cells) {
        for (const Slot& slot : model.groups_of[cell]) {
          const Shape shape = model.groups[slot.group].shape;
          if (shape == Shape::row || shape == Shape::column) continue;
          gathering ? touched[slot.group] |= bit(line) : neighbours[line] |= touched[slot.group];
        }
      }
    }
  }
  return neighbours;
}

struct FishSearch {
  Context& context;
  Technique technique;
  int digit;
  const std::vector<int>& lines;
  const std::vector<int>& crossing;
  const std::vector<Mask>& neighbours;
  Mask where[kValues] = {};

  // Places in the base lines outside the cover are fins. A victim must see them all.
  void offer(Mask base, Mask cover) {
    const Model& model = context.model;
    Mask finned = 0, victim_lines = ~base;
    for (int line : each(base)) {
      if (!(where[line] & cover)) return;
      if (where[line] & ~cover) finned |= bit(line);
    }
    for (int line : each(finned)) victim_lines &= neighbours[line];
    if (!victim_lines) return;
    const auto sees_fins = [&](int cell) {
      for (int line : each(finned)) {
        if (!model.seen[cell].has_all(model.groups[lines[line]].cells, where[line] & ~cover))
          return false;
      }
      return true;
    };
    context.out.begin(technique);
    for (int across : each(cover)) {
      for (int line : each(context.position.where(crossing[across], digit) & victim_lines)) {
        const int cell = model.groups[crossing[across]].cells[line];
        if (sees_fins(cell)) context.out.remove(cell, bit(digit));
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
    const auto by_row = finned ? neighbours_of(context.model, grid.rows) : std::vector<Mask>{};
    const auto by_column = finned ? neighbours_of(context.model, grid.columns) : by_row;
    for (int digit : each(context.model.alphabet)) {
      FishSearch{context, technique, digit, grid.rows, grid.columns, by_row}.search(size, finned);
      FishSearch{context, technique, digit, grid.columns, grid.rows, by_column}.search(size,
                                                                                       finned);
    }
  }
}

}  // namespace gridwright::logic
