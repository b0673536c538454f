// Some rows hold a digit only in as many columns, or the other way round.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

struct Fishery {
  Desk& desk;
  Technique technique;
  int digit;
  const std::vector<int>& lines;
  const std::vector<int>& crossing;
  Mask where[kValues] = {};

  // Places in the base lines outside the cover are fins. A victim must see them all.
  void offer(Mask base, Mask cover) {
    const Model& model = desk.model;
    Cells victims = desk.position.holders(digit);
    for (int line : each(base)) {
      if (!(where[line] & cover)) return;
      if (const Mask fins = where[line] & ~cover) {
        victims = victims & model.seeing(lines[line], fins);
      }
    }
    if (!victims.any()) return;
    desk.out.begin(technique);
    for (int across : each(cover)) {
      for (int line : each(desk.position.where(crossing[across], digit) & ~base)) {
        const int cell = model.groups[crossing[across]].cells[line];
        if (victims.has(cell)) desk.out.remove(cell, bit(digit));
      }
    }
    if (!desk.out.useful()) return;
    for (int line : each(base)) {
      desk.out.step.groups.push_back(lines[line]);
      desk.out.show(model.groups[lines[line]].cells, where[line], bit(digit));
      desk.out.rely(model.groups[lines[line]].cells, bit(digit));
    }
    for (int across : each(cover)) desk.out.step.groups.push_back(crossing[across]);
    desk.out.commit();
  }

  void search(int size, bool finned) {
    constexpr int kMostFinLines = 2;
    Mask offered = 0, alone[kValues];
    for (int line = 0; line < length(lines); ++line) {
      where[line] = desk.position.where(lines[line], digit);
      alone[line] = bit(line);
      if (where[line]) offered |= bit(line);
    }
    if (count(offered) <= size) return;
    choose(where, offered, size, size + (finned ? kMostFinLines : 0), [&](Mask base, Mask reach) {
      desk.watch.tick();
      if (finned && count(reach) == size) return;
      choose(alone, reach, size, size, [&](Mask cover, Mask) { offer(base, cover); });
    });
  }
};

}  // namespace

void find_fish(Desk& desk, Technique technique, int size, bool finned) {
  const Model& model = desk.model;
  for (int digit : each(model.alphabet)) {
    Fishery{desk, technique, digit, model.rows, model.columns}.search(size, finned);
    Fishery{desk, technique, digit, model.columns, model.rows}.search(size, finned);
  }
}

}  // namespace gridwright::logic
