// Steps that hold only because the puzzle has one solution. Each shows that two solutions would
// differ by a swap, so each first checks that no group and no clue could tell the swap.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

constexpr int kLongestLoop = 10;

class LoopSearch {
 public:
  LoopSearch(Desk& desk, int start) : desk_(desk), model_(desk.model), pair_(desk.position[start]) {
    loop_.push_back(start);
    extend(-1);
  }

 private:
  Mask extras(int cell) const { return desk_.position[cell] & ~pair_; }

  void extend(int arrived_by) {
    desk_.watch.tick();
    const int last = loop_.back(), size = length(loop_);
    if (size >= 4 && size % 2 == 0 && loop_[1] < last && model_.sees(last, loop_[0]) && deadly()) {
      return offer();
    }
    if (size == kLongestLoop) return;
    for (const Slot& slot : model_.houses_of[last]) {
      if (slot.group == arrived_by) continue;
      const Mask both = desk_.position.where(slot.group, lowest(pair_)) &
                        desk_.position.where(slot.group, highest(pair_));
      for (int position : each(both)) {
        const int cell = model_.groups[slot.group].cells[position];
        if (!fits(cell) || first_shared_house(last, cell) != slot.group) continue;
        loop_.push_back(cell);
        extend(slot.group);
        loop_.pop_back();
      }
    }
  }

  int first_shared_house(int a, int b) const {
    for (const Slot& slot : model_.houses_of[a]) {
      if (model_.position_in(slot.group, b) >= 0) return slot.group;
    }
    return -1;
  }

  bool fits(int cell) const {
    if (!model_.clues_of[cell].empty() || (!extras(cell) && cell < loop_[0])) return false;
    Mask all_extras = extras(cell);
    int roofs = all_extras != 0;
    for (int i = 0; i < length(loop_); ++i) {
      if (loop_[i] == cell) return false;
      if ((length(loop_) - i) % 2 == 0 && model_.sees(loop_[i], cell)) return false;
      all_extras |= extras(loop_[i]);
      roofs += extras(loop_[i]) != 0;
    }
    return roofs <= 2 || single(all_extras);
  }

  // Every group that the loop touches holds two of its cells, which `fits` made opposite.
  bool deadly() const {
    for (int cell : loop_) {
      for (const Slot& slot : model_.groups_of[cell]) {
        const auto inside = [&](int other) { return model_.position_in(slot.group, other) >= 0; };
        if (std::ranges::count_if(loop_, inside) != 2) return false;
      }
    }
    return true;
  }

  void begin(int type, int surcharge = 0) {
    const int size = length(loop_);
    if (size == 4) {
      desk_.out.begin(Technique::unique_rectangle, surcharge);
    } else {
      desk_.out.begin(Technique::unique_loop, surcharge + (size < 10 ? (size - 6) / 2 : 4));
    }
    desk_.out.step.numbers = {type, size};
    for (int cell : loop_) {
      desk_.out.show(cell, pair_);
      desk_.out.rely(cell);
    }
  }

  void offer() {
    std::vector<int> roofs;
    Mask all_extras = 0;
    for (int cell : loop_) {
      if (extras(cell)) roofs.push_back(cell);
      all_extras |= extras(cell);
    }
    if (roofs.empty()) return;
    if (roofs.size() == 1) {
      begin(1);
      desk_.out.remove(roofs[0], pair_);
      return desk_.out.commit();
    }
    if (single(all_extras)) {
      Cells victims = model_.seen[roofs[0]];
      for (int roof : roofs) victims = victims & model_.seen[roof];
      begin(2);
      desk_.out.remove(victims, lowest(all_extras));
      desk_.out.commit();
    }
    if (roofs.size() != 2) return;
    for (const Slot& slot : model_.houses_of[roofs[0]]) {
      const int other = model_.position_in(slot.group, roofs[1]);
      if (other < 0) continue;
      offer_locked_digit(slot.group, bit(slot.position) | bit(other));
      if (several(all_extras))
        offer_subsets(slot.group, bit(slot.position) | bit(other), all_extras);
    }
  }

  void offer_locked_digit(int house, Mask roofs) {
    const auto& cells = model_.groups[house].cells;
    for (int digit : each(pair_)) {
      if (desk_.position.where(house, digit) != roofs) continue;
      begin(4);
      for (int position : each(roofs)) desk_.out.remove(cells[position], pair_ & ~bit(digit));
      desk_.out.step.groups.push_back(house);
      desk_.out.rely(cells, bit(digit));
      desk_.out.commit();
    }
  }

  // The two roofs act as one cell that holds their extra candidates.
  void offer_subsets(int house, Mask roofs, Mask all_extras) {
    const auto& cells = model_.groups[house].cells;
    Mask candidates[kValues], others = 0;
    for (int position = 0; position < length(cells); ++position) {
      candidates[position] = desk_.position.open(cells[position]);
      if (candidates[position] && !(roofs & bit(position))) others |= bit(position);
    }
    for (int size = 1; size <= 3; ++size) {
      const auto visit = [&](Mask partners, Mask digits) {
        begin(3, size);
        for (int position : each(others & ~partners)) desk_.out.remove(cells[position], digits);
        desk_.out.step.groups.push_back(house);
        desk_.out.show(cells, partners, digits);
        for (int position : each(partners)) desk_.out.rely(cells[position]);
        desk_.out.commit();
      };
      choose(candidates, others, size, size + 1, visit, 0, all_extras);
    }
  }

  Desk& desk_;
  const Model& model_;
  Mask pair_;
  std::vector<int> loop_;
};

// The candidates without which every cell has two, and every digit two places in each house.
std::vector<Marks> extras_of_grave(const Desk& desk) {
  const Model& model = desk.model;
  std::vector<Mask> grave(model.places);
  std::vector<Marks> extras;
  for (int cell = 0; cell < model.places; ++cell) {
    const Mask digits = desk.position.open(cell);
    if (!digits) continue;
    if (!model.clues_of[cell].empty()) return {};
    if (model.groups_of[cell].size() != model.houses_of[cell].size()) return {};
    Mask extra = 0;
    for (int digit : each(exactly_two(digits) ? 0 : digits)) {
      const auto crowded = [&](Slot slot) {
        return count(desk.position.where(slot.group, digit)) > 2;
      };
      if (std::ranges::all_of(model.houses_of[cell], crowded)) extra |= bit(digit);
    }
    grave[cell] = digits & ~extra;
    if (!exactly_two(grave[cell])) return {};
    if (extra) extras.push_back({cell, extra});
  }
  for (int house : model.houses) {
    Mask once = 0, twice = 0;
    for (int cell : model.groups[house].cells) {
      if (twice & grave[cell]) return {};
      twice |= once & grave[cell];
      once |= grave[cell];
    }
    if (twice != desk.position.missing(house)) return {};
  }
  return extras;
}

}  // namespace

void find_unique_loops(Desk& desk) {
  for (int cell = 0; cell < desk.model.places; ++cell) {
    if (exactly_two(desk.position.open(cell)) && desk.model.clues_of[cell].empty()) {
      LoopSearch(desk, cell);
    }
  }
}

void find_bug(Desk& desk) {
  const Model& model = desk.model;
  const std::vector<Marks> extras = extras_of_grave(desk);
  if (extras.empty()) return;
  Mask digits = 0;
  Cells victims = model.seen[extras[0].cell];
  for (Marks extra : extras) {
    digits |= extra.values;
    victims = victims & model.seen[extra.cell];
  }
  desk.out.begin(Technique::bug, extras.size() > 1);
  if (extras.size() == 1) {
    desk.out.keep(extras[0].cell, digits);
  } else if (single(digits)) {
    desk.out.remove(victims, lowest(digits));
  } else if (extras.size() == 2 && model.sees(extras[0].cell, extras[1].cell)) {
    // If a house has a digit only in these two cells, one takes it and the other its extra.
    const Marks a = extras[0], b = extras[1];
    for (const Slot& slot : model.houses_of[a.cell]) {
      const int other = model.position_in(slot.group, b.cell);
      for (int digit : each(other < 0 ? 0 : desk.position[a.cell] & ~digits)) {
        if (desk.out.useful()) break;
        if (desk.position.where(slot.group, digit) != (bit(slot.position) | bit(other))) continue;
        if (count(desk.position[a.cell] & desk.position[b.cell] & ~digits) != 1) continue;
        for (Marks extra : extras) desk.out.remove(extra.cell, ~extra.values & ~bit(digit));
        desk.out.step.groups.push_back(slot.group);
        desk.out.step.numbers.push_back(digit);
      }
    }
  }
  for (Marks extra : extras) desk.out.show(extra.cell, extra.values);
  for (int cell = 0; cell < model.places; ++cell) desk.out.rely(cell);
  desk.out.commit();
}

}  // namespace gridwright::logic
