// Steps that hold only because the puzzle has one solution. Each shows that two solutions would
// differ by a swap, so each first checks that no group and no clue could tell the swap.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// Until each restriction is pencilled in, the candidates do not show which digits could swap.
bool has_unmarked_restriction(const Context& context) {
  return std::ranges::any_of(context.model.clues, [&](const Clue& clue) {
    return clue.form == Form::restriction && context.position[clue.cells[0]] & ~clue.allowed[0];
  });
}

constexpr int kLongestLoop = 10;

// Whether every group that the loop touches holds two of its cells. They can swap if, besides, no
// clue has any of them and no two with the same digit see each other.
bool is_paired_in_groups(const Model& model, const Ints& loop) {
  for (int cell : loop) {
    for (const Slot& slot : model.groups_of[cell]) {
      const auto inside = [&](int other) { return model.position_in(slot.group, other) >= 0; };
      if (std::ranges::count_if(loop, inside) != 2) return false;
    }
  }
  return true;
}

class LoopSearch {
 public:
  LoopSearch(Context& context, int start)
      : context_(context), model_(context.model), pair_(context.position[start]) {
    loop_.push_back(start);
    extend(-1);
  }

 private:
  Mask extras(int cell) const { return context_.position[cell] & ~pair_; }

  void extend(int arrived_by) {
    if (context_.stop.stopped()) return;
    const int last = loop_.back(), size = length(loop_);
    if (size >= 4 && size % 2 == 0 && loop_[1] < last && model_.sees(last, loop_[0]) &&
        is_paired_in_groups(model_, loop_)) {
      return offer();
    }
    if (size == kLongestLoop) return;
    for (const Slot& slot : model_.houses_of[last]) {
      if (slot.group == arrived_by) continue;
      const Mask both = context_.position.where(slot.group, lowest(pair_)) &
                        context_.position.where(slot.group, highest(pair_));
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

  void begin(int surcharge = 0) {
    const int size = length(loop_);
    if (size == 4) {
      context_.out.begin(Technique::unique_rectangle, surcharge);
    } else {
      context_.out.begin(Technique::unique_loop, surcharge + (size < 10 ? (size - 6) / 2 : 4));
    }
  }

  DeadlyPattern prove(std::optional<Subset> locked = {}, std::optional<Subset> partners = {}) {
    DeadlyPattern proof{loop_, pair_, {}, locked, partners};
    for (int cell : loop_) {
      if (extras(cell)) proof.extras.push_back({cell, extras(cell)});
    }
    context_.out.rely(loop_);
    if (locked) context_.out.rely(model_.groups[locked->group].cells, locked->digits);
    if (partners) context_.out.rely(partners->cells);
    return proof;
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
      begin();
      context_.out.remove(roofs[0], pair_);
      return context_.out.commit([&] { return prove(); });
    }
    if (single(all_extras)) {
      Cells victims = model_.seen[roofs[0]];
      for (int roof : roofs) victims &= model_.seen[roof];
      begin();
      context_.out.remove(victims, lowest(all_extras));
      context_.out.commit([&] { return prove(); });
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
      if (context_.position.where(house, digit) != roofs) continue;
      begin();
      for (int position : each(roofs)) context_.out.remove(cells[position], pair_ & ~bit(digit));
      context_.out.commit(
          [&] { return prove(Subset{house, model_.cells_at(house, roofs), bit(digit)}); });
    }
  }

  // The two roofs, which are the cells with extra candidates, act as one cell that holds those.
  void offer_subsets(int house, Mask roofs, Mask all_extras) {
    const auto& cells = model_.groups[house].cells;
    Mask candidates[kValues], others = 0;
    for (int position = 0; position < length(cells); ++position) {
      candidates[position] = context_.position.open(cells[position]);
      if (candidates[position] && !(roofs & bit(position))) others |= bit(position);
    }
    for (int size = 1; size <= 3; ++size) {
      const auto visit = [&](Mask partners, Mask digits) {
        begin(size);
        for (int position : each(others & ~partners)) context_.out.remove(cells[position], digits);
        context_.out.commit(
            [&] { return prove({}, Subset{house, model_.cells_at(house, partners), digits}); });
      };
      choose(candidates, others, size, size + 1, visit, 0, all_extras);
    }
  }

  Context& context_;
  const Model& model_;
  Mask pair_;
  std::vector<int> loop_;
};

// The empty cells that groups tie to these. In overlapping grids the rest may be a puzzle apart.
Cells empty_cells_tied_to(const Context& context, Ints cells) {
  Cells tied;
  while (!cells.empty()) {
    const int cell = cells.back();
    cells.pop_back();
    if (cell >= context.model.places || context.position.placed(cell) || tied.has(cell)) continue;
    tied.add(cell);
    cells.insert(cells.end(), context.model.peers[cell].begin(), context.model.peers[cell].end());
  }
  return tied;
}

// The candidates without which each of the cells has two, and each digit two places in their
// houses: a bivalue universal grave.
std::vector<Marks> extras_of_grave(const Context& context, const Ints& cells) {
  const Model& model = context.model;
  std::vector<Mask> grave(model.places);
  std::vector<Marks> extras;
  for (int cell : cells) {
    const Mask digits = context.position[cell];
    if (!model.clues_of[cell].empty()) return {};
    if (model.groups_of[cell].size() != model.houses_of[cell].size()) return {};
    Mask extra = 0;
    for (int digit : each(exactly_two(digits) ? 0 : digits)) {
      const auto crowded = [&](Slot slot) {
        return count(context.position.where(slot.group, digit)) > 2;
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
    if (once && (once != twice || twice != context.position.missing(house))) return {};
  }
  return extras;
}

void offer_bug(Context& context, const Ints& cells) {
  const Model& model = context.model;
  const std::vector<Marks> extras = extras_of_grave(context, cells);
  if (extras.empty()) return;
  Mask digits = 0;
  Cells victims = model.seen[extras[0].cell];
  for (Marks extra : extras) {
    digits |= extra.values;
    victims &= model.seen[extra.cell];
  }
  std::optional<Subset> locked;
  context.out.begin(Technique::bug, extras.size() > 1);
  if (extras.size() == 1) {
    context.out.keep(extras[0].cell, digits);
  } else if (single(digits)) {
    context.out.remove(victims, lowest(digits));
  } else if (extras.size() == 2 && model.sees(extras[0].cell, extras[1].cell)) {
    // If a house has a digit only in these two cells, one takes it and the other its extra.
    const Marks a = extras[0], b = extras[1];
    for (const Slot& slot : model.houses_of[a.cell]) {
      const int other = model.position_in(slot.group, b.cell);
      for (int digit : each(other < 0 ? 0 : context.position[a.cell] & ~digits)) {
        if (context.out.useful()) break;
        if (context.position.where(slot.group, digit) != (bit(slot.position) | bit(other)))
          continue;
        if (count(context.position[a.cell] & context.position[b.cell] & ~digits) != 1) continue;
        for (Marks extra : extras) context.out.remove(extra.cell, ~extra.values & ~bit(digit));
        locked = Subset{slot.group, {a.cell, b.cell}, bit(digit)};
      }
    }
  }
  context.out.commit([&] {
    for (int cell = 0; cell < model.places; ++cell) context.out.rely(cell);
    return DeadlyPattern{{}, 0, extras, locked, {}};
  });
}

// Each of the two houses has the digit only in `corner` and one other cell.
void offer_hidden_rectangles(Context& context, int corner, int digit, Slot one, Slot other) {
  const Model& model = context.model;
  const Position& position = context.position;
  const auto partner = [&](Slot slot) {
    const Mask rest = position.where(slot.group, digit) & ~bit(slot.position);
    return single(rest) ? model.groups[slot.group].cells[lowest(rest)] : -1;
  };
  const int left = partner(one), right = partner(other);
  if (left < 0 || right < 0 || left == right || model.sees(left, right)) return;
  (model.seen[left] & model.seen[right] & position.holders(digit)).visit([&](int opposite) {
    const Mask pair = position[opposite];
    if (!exactly_two(pair) || opposite == corner || model.sees(opposite, corner)) return;
    const Ints corners{opposite, left, corner, right};
    const auto is_free = [&](int cell) {
      return !(pair & ~position[cell]) && model.clues_of[cell].empty();
    };
    if (!std::ranges::all_of(corners, is_free) || !is_paired_in_groups(model, corners)) return;
    context.out.begin(Technique::hidden_rectangle);
    context.out.remove(corner, pair & ~bit(digit));
    context.out.commit([&] {
      context.out.rely(opposite);
      for (Slot slot : {one, other}) context.out.rely(model.groups[slot.group].cells, bit(digit));
      return HiddenRectangle{corners, pair, digit, {one.group, other.group}};
    });
  });
}

}  // namespace

void find_hidden_rectangles(Context& context) {
  if (has_unmarked_restriction(context)) return;
  for (int cell = 0; cell < context.model.places && !context.stop.stopped(); ++cell) {
    const auto& slots = context.model.houses_of[cell];
    for (int digit : each(context.position.open(cell))) {
      for (int i = 0; i < length(slots); ++i) {
        for (int j = 0; j < i; ++j)
          offer_hidden_rectangles(context, cell, digit, slots[j], slots[i]);
      }
    }
  }
}

void find_unique_loops(Context& context) {
  if (has_unmarked_restriction(context)) return;
  for (int cell = 0; cell < context.model.places; ++cell) {
    if (exactly_two(context.position.open(cell)) && context.model.clues_of[cell].empty()) {
      LoopSearch(context, cell);
    }
  }
}

void find_bug(Context& context) {
  if (has_unmarked_restriction(context)) return;
  const Model& model = context.model;
  for (const Grid& grid : model.grids) {
    Ints own, tied;
    for (int row : grid.rows) {
      own.insert(own.end(), model.groups[row].cells.begin(), model.groups[row].cells.end());
    }
    empty_cells_tied_to(context, own).visit([&](int cell) { tied.push_back(cell); });
    offer_bug(context, tied);
  }
}

}  // namespace gridwright::logic
