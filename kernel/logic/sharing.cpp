// The clues in one house compete for its digits.

#include <set>

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// The unsolved cells that a clue has in the house, or one cell alone.
struct Part {
  int clue;                  // Or -1.
  Mask positions = 0;        // In the house.
  Mask indices = 0;          // In the clue.
  std::vector<Mask> shares;  // The sets of digits that these cells can take.
};

int parity_of(Mask digits) { return count(digits & 0xaaaaaaaa) % 2; }

class Sharing {
 public:
  Sharing(Desk& desk, Technique technique)
      : desk_(desk), model_(desk.model), technique_(technique), rows_(model_.clues.size()) {
    for (int c = 0; c < length(model_.clues); ++c) {
      const Clue& clue = model_.clues[c];
      if (clue.form == Form::restriction || outline_of(desk, c).open < 2) continue;
      desk.watch.tick();
      if (desk.out.wants(technique, surcharge(c))) {
        desk.filter.fillings(clue, desk.position.domains(), rows_[c]);
      }
    }
  }

  void search(int house) {
    house_ = house;
    std::vector<Part> parts = clue_parts();
    if (parts.empty()) return;
    if (technique_ == Technique::clue_claiming) {
      for (const Part& part : parts) claim(part);
      return;
    }
    Mask covered = 0;
    bool overlapping = false;
    for (const Part& part : parts) {
      overlapping |= (covered & part.positions) != 0;
      covered |= part.positions;
    }
    const int clues = length(parts);
    for (int position = 0; position < length(cells()); ++position) {
      const Mask digits = desk_.position.open(cells()[position]);
      if (!digits || (technique_ != Technique::clash && covered & bit(position))) continue;
      Part& part = parts.emplace_back(Part{-1, bit(position), 0, {}});
      for (int digit : each(digits)) part.shares.push_back(bit(digit));
    }
    if (technique_ == Technique::clash) {
      for (int i = 0; i < clues; ++i) {
        for (const Part& other : parts) clash(parts[i], other);
      }
    } else if (!overlapping) {
      technique_ == Technique::parity ? balance(parts) : share_out(parts);
    }
  }

 private:
  const std::vector<int>& cells() const { return model_.groups[house_].cells; }

  int surcharge(int clue) const {
    const bool one_clue = technique_ == Technique::clue_claiming || technique_ == Technique::clash;
    return one_clue ? std::max(effort_of(desk_, clue) - 8, 0) : 0;
  }

  Mask share(const Part& part, int row) const {
    Mask digits = 0;
    for (int i : each(part.indices)) digits |= rows_[part.clue][row + i];
    return digits;
  }

  std::vector<Part> clue_parts() const {
    std::set<int> clues;
    for (int cell : cells())
      clues.insert(model_.clues_of[cell].begin(), model_.clues_of[cell].end());
    std::vector<Part> parts;
    for (int c : clues) {
      if (rows_[c].empty()) continue;
      const auto& own = model_.clues[c].cells;
      Part part{c, 0, 0, {}};
      for (int i = 0; i < length(own); ++i) {
        const int position = model_.position_in(house_, own[i]);
        if (position < 0 || desk_.position.placed(own[i])) continue;
        part.positions |= bit(position);
        part.indices |= bit(i);
      }
      if (!several(part.positions)) continue;
      for (int row = 0; row < length(rows_[c]); row += length(own)) {
        part.shares.push_back(share(part, row));
      }
      std::ranges::sort(part.shares);
      part.shares.erase(std::unique(part.shares.begin(), part.shares.end()), part.shares.end());
      parts.push_back(std::move(part));
    }
    return parts;
  }

  // Keeps the fillings whose share of the house passes. The numbers are the shares that fail.
  template <class Passes>
  bool narrow(const Part& part, Passes passes) {
    if (std::ranges::all_of(part.shares, passes)) return false;
    desk_.out.begin(technique_, part.clue < 0 ? 0 : surcharge(part.clue));
    for (Mask digits : part.shares) {
      if (!passes(digits)) desk_.out.step.numbers.push_back(digits);
    }
    if (part.clue < 0) {
      for (auto digit : desk_.out.step.numbers) {
        desk_.out.remove(cells()[lowest(part.positions)], static_cast<Mask>(digit));
      }
    } else {
      const auto& own = model_.clues[part.clue].cells;
      const auto& rows = rows_[part.clue];
      Mask kept[kValues] = {};
      for (int row = 0; row < length(rows); row += length(own)) {
        if (!passes(share(part, row))) continue;
        for (int i = 0; i < length(own); ++i) kept[i] |= rows[row + i];
      }
      for (int i = 0; i < length(own); ++i) desk_.out.keep(own[i], kept[i]);
    }
    desk_.out.step.groups.push_back(house_);
    mention(part);
    return desk_.out.useful();
  }

  void mention(const Part& part) {
    desk_.out.step.clues.push_back(part.clue);
    desk_.out.show(cells(), part.positions, ~Mask{0});
    if (part.clue < 0) return desk_.out.rely(cells()[lowest(part.positions)]);
    desk_.out.rely(model_.clues[part.clue].cells);
  }

  void commit_with(const std::vector<Part>& parts, const Part& narrowed) {
    for (const Part& part : parts) {
      if (&part != &narrowed) mention(part);
    }
    desk_.out.commit();
  }

  void claim(const Part& part) {
    Mask confined = 0, always = ~Mask{0};
    for (int digit : each(desk_.position.missing(house_))) {
      if (!(desk_.position.where(house_, digit) & ~part.positions)) confined |= bit(digit);
    }
    for (Mask digits : part.shares) always &= digits;
    confined &= ~always;
    if (!narrow(part, [&](Mask digits) { return !(confined & ~digits); })) return;
    desk_.out.step.numbers = {confined};
    desk_.out.rely(cells(), confined);
    desk_.out.commit();
  }

  void clash(const Part& part, const Part& other) {
    if (part.positions & other.positions) return;
    const auto leaves_room = [&](Mask digits) {
      return std::ranges::any_of(other.shares, [&](Mask theirs) { return !(digits & theirs); });
    };
    if (!narrow(part, leaves_room)) return;
    mention(other);
    desk_.out.commit();
  }

  // If every part but one has an odd or an even sum for certain, so has the last.
  void balance(const std::vector<Part>& parts) {
    const Part* unknown = nullptr;
    int left = parity_of(desk_.position.missing(house_));
    for (const Part& part : parts) {
      const int parity = parity_of(part.shares[0]);
      if (std::ranges::all_of(part.shares, [&](Mask own) { return parity_of(own) == parity; })) {
        left ^= parity;
      } else if (std::exchange(unknown, &part)) {
        return;
      }
    }
    if (!unknown || !narrow(*unknown, [&](Mask own) { return parity_of(own) == left; })) return;
    desk_.out.step.numbers = {left};
    commit_with(parts, *unknown);
  }

  void share_out(const std::vector<Part>& parts) {
    constexpr int kMostDigits = 9;
    const Mask missing = desk_.position.missing(house_);
    if (count(missing) > kMostDigits) return;
    std::set<Mask> dead, alive{missing};
    std::vector<std::set<Mask>> usable(parts.size());
    const auto completes = [&](auto& self, int index, Mask taken) -> bool {
      if (index == length(parts) || alive.contains(taken)) return alive.contains(taken);
      if (dead.contains(taken)) return false;
      bool any = false;
      for (Mask digits : parts[index].shares) {
        if (digits & taken || !self(self, index + 1, taken | digits)) continue;
        usable[index].insert(digits);
        any = true;
      }
      (any ? alive : dead).insert(taken);
      return any;
    };
    completes(completes, 0, 0);
    for (int i = 0; i < length(parts); ++i) {
      const auto fits = [&](Mask digits) { return usable[i].contains(digits); };
      if (narrow(parts[i], fits)) commit_with(parts, parts[i]);
    }
  }

  Desk& desk_;
  const Model& model_;
  Technique technique_;
  std::vector<std::vector<Mask>> rows_;
  int house_ = 0;
};

}  // namespace

void find_sharing(Desk& desk, Technique technique) {
  Sharing sharing(desk, technique);
  for (int house : desk.model.houses) {
    desk.watch.tick();
    sharing.search(house);
  }
}

}  // namespace gridwright::logic
