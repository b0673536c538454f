// The clues in one house compete for its digits.

#include <iterator>
#include <set>
#include <span>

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
  Sharing(Context& context, Technique technique)
      : context_(context),
        model_(context.model),
        technique_(technique),
        rows_(model_.clues.size()) {
    for (int c = 0; c < length(model_.clues); ++c) {
      const Clue& clue = model_.clues[c];
      if (clue.form == Form::restriction || unmarked_fit(context, c).open < 2) continue;
      if (context.stop.stopped()) return;
      if (context.out.wants(technique, surcharge(c))) {
        context.filter.fillings(clue, context.position.domains(), rows_[c]);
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
      const Mask digits = context_.position.open(cells()[position]);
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
    return one_clue ? std::max(effort_of(context_, clue) - 8, 0) : 0;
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
        if (position < 0 || context_.position.placed(own[i])) continue;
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

  // Keeps the fillings whose share of the house passes. Says whether that narrows anything.
  template <class Passes>
  bool narrow(const Part& part, Passes passes) {
    if (std::ranges::all_of(part.shares, passes)) return false;
    context_.out.begin(technique_, part.clue < 0 ? 0 : surcharge(part.clue));
    failing_.clear();
    std::ranges::remove_copy_if(part.shares, std::back_inserter(failing_), passes);
    if (part.clue < 0) {
      for (Mask digit : failing_) context_.out.remove(cells()[lowest(part.positions)], digit);
    } else {
      const auto& own = model_.clues[part.clue].cells;
      const auto& rows = rows_[part.clue];
      Mask kept[kValues] = {};
      for (int row = 0; row < length(rows); row += length(own)) {
        if (std::ranges::binary_search(failing_, share(part, row))) continue;
        for (int i = 0; i < length(own); ++i) kept[i] |= rows[row + i];
      }
      for (int i = 0; i < length(own); ++i) context_.out.keep(own[i], kept[i]);
    }
    return context_.out.useful();
  }

  HousePart relied_on(const Part& part) {
    const Ints own = model_.cells_at(house_, part.positions);
    if (part.clue < 0) return context_.out.rely(own), HousePart{{}, own};
    context_.out.rely(model_.clues[part.clue].cells);
    return {part.clue, own};
  }

  void commit(const Part& narrowed, std::span<const Part> others, Mask confined = 0) {
    context_.out.commit([&] {
      SharedHouse proof{house_, relied_on(narrowed), {}, failing_, confined};
      for (const Part& part : others) {
        if (&part != &narrowed) proof.others.push_back(relied_on(part));
      }
      context_.out.rely(cells(), confined);
      return proof;
    });
  }

  void claim(const Part& part) {
    Mask confined = 0, always = ~Mask{0};
    for (int digit : each(context_.position.missing(house_))) {
      if (!(context_.position.where(house_, digit) & ~part.positions)) confined |= bit(digit);
    }
    for (Mask digits : part.shares) always &= digits;
    confined &= ~always;
    if (narrow(part, [&](Mask digits) { return !(confined & ~digits); }))
      commit(part, {}, confined);
  }

  void clash(const Part& part, const Part& other) {
    if (part.positions & other.positions || context_.stop.stopped()) return;
    const auto leaves_room = [&](Mask digits) {
      return std::ranges::any_of(other.shares, [&](Mask theirs) { return !(digits & theirs); });
    };
    if (narrow(part, leaves_room)) commit(part, {&other, 1});
  }

  // If every part but one has an odd or an even sum for certain, so has the last.
  void balance(const std::vector<Part>& parts) {
    const Part* unknown = nullptr;
    int left = parity_of(context_.position.missing(house_));
    for (const Part& part : parts) {
      const int parity = parity_of(part.shares[0]);
      if (std::ranges::all_of(part.shares, [&](Mask own) { return parity_of(own) == parity; })) {
        left ^= parity;
      } else if (std::exchange(unknown, &part)) {
        return;
      }
    }
    const auto fits = [&](Mask own) { return parity_of(own) == left; };
    if (unknown && narrow(*unknown, fits)) commit(*unknown, parts);
  }

  void share_out(const std::vector<Part>& parts) {
    constexpr int kMostDigits = 9;
    const Mask missing = context_.position.missing(house_);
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
      if (narrow(parts[i], fits)) commit(parts[i], parts);
    }
  }

  Context& context_;
  const Model& model_;
  Technique technique_;
  std::vector<std::vector<Mask>> rows_;
  std::vector<Mask> failing_;  // The shares that `narrow` last ruled out, in rising order.
  int house_ = 0;
};

}  // namespace

void find_sharing(Context& context, Technique technique) {
  Sharing sharing(context, technique);
  for (int house : context.model.houses) {
    if (context.stop.check()) return;
    sharing.search(house);
  }
}

}  // namespace gridwright::logic
