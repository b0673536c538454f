// Houses have only so many digits of a class, and the clues in them may need them all.

#include <set>

#include "logic/classes.hpp"
#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

constexpr int kMostFigures = 5;
constexpr int kMostHousesToCombine = 48;
constexpr int kMostSpare = 1;

// Each digit, each colour, the lowest few, the highest few, and those as far from either end.
std::vector<Mask> classes_of(Mask alphabet) {
  std::set<Mask> classes;
  const int ends = lowest(alphabet) + std::bit_width(alphabet) - 1;
  Mask low = 0, outer = 0;
  for (int digit : each(alphabet)) {
    const Mask mirrored = bit(digit) | (bit(ends - digit) & alphabet);
    classes.insert({bit(digit), low |= bit(digit), mirrored, outer |= mirrored});
  }
  for (const auto& colours : colourings_of(alphabet))
    classes.insert(colours.begin(), colours.end());
  for (Mask digits : std::set(classes)) classes.insert(alphabet & ~digits);
  classes.erase(0);
  classes.erase(alphabet);
  return {classes.begin(), classes.end()};
}

// For one word of ways: those with at least 0, 1, 2... of the digits in these cells.
std::array<Word, 12> at_least(const Figure& figure, Mask cells, Mask digits, int word) {
  std::array<Word, 12> ways{figure.all[word]};
  int counted = 0;
  for (int at : each(cells)) {
    const Word holding = figure.with_any(at, digits, word);
    for (int number = ++counted; number > 0; --number) ways[number] |= ways[number - 1] & holding;
  }
  return ways;
}

// The cells that a figure has in the houses.
struct Share {
  Figure* figure;
  Mask cells;
  Cells on_board;
  std::vector<signed char>* fewest;  // For each class, or -1 until it is asked for.
  int needs = 0;
};

class Counter {
 public:
  explicit Counter(Context& context)
      : context_(context),
        model_(context.model),
        position_(context.position),
        figures_(listed_figures(context)),
        classes_(classes_of(model_.alphabet)) {}

  // Tries each choice of `wanted` more houses. Three or more must be alike and lie apart.
  void choose_houses(int first, int wanted, const Cells& cells) {
    if (wanted == 0) return search(cells);
    for (int next = first; next < length(model_.houses) && !context_.stop.stopped(); ++next) {
      const int house = model_.houses[next];
      const Group& group = model_.groups[house];
      if (!several(position_.missing(house))) continue;
      const bool is_parallel =
          houses_.empty() ||
          (model_.groups[houses_[0]].shape == group.shape &&
           std::ranges::none_of(group.cells, [&](int v) { return cells.has(v); }));
      if (!is_parallel && length(houses_) + wanted > 2) continue;
      Cells more = cells;
      for (int cell : group.cells) more.add(cell);
      houses_.push_back(house);
      choose_houses(next + 1, wanted - 1, more);
      houses_.pop_back();
    }
  }

 private:
  void search(const Cells& cells) {
    shares_.clear();
    for (Figure* figure : figures_) {
      Share share{figure, 0, {}, nullptr};
      for (int at : each(figure->open)) {
        if (cells.has(figure->cells[at]))
          share.cells |= bit(at), share.on_board.add(figure->cells[at]);
      }
      if (!several(share.cells)) continue;
      share.fewest = &figure->fewest.try_emplace(share.cells, classes_.size(), -1).first->second;
      shares_.push_back(share);
    }
    if (shares_.empty()) return;
    empty_.clear();
    cells.visit([&](int cell) {
      if (!position_.placed(cell)) empty_.push_back(cell);
    });
    for (int kind = 0; kind < length(classes_); ++kind) count_class(kind);
  }

  int fewest(const Share& share, int kind) const {
    signed char& known = (*share.fewest)[kind];
    if (known >= 0) return known;
    int least = count(share.cells);
    for (int word = 0; least && word < share.figure->words(); ++word) {
      const auto ways = at_least(*share.figure, share.cells, classes_[kind], word);
      while (ways[least] != ways[0]) --least;
    }
    return known = static_cast<signed char>(least);
  }

  bool is_of_class(int cell) const { return !(position_[cell] & ~digits_); }

  void count_class(int kind) {
    digits_ = classes_[kind];
    // Several houses are counted only for a small class.
    if (length(houses_) > 1 && 2 * count(digits_) > count(model_.alphabet) + 1) return;
    supply_ = 0;
    for (int house : houses_) supply_ += count(position_.missing(house) & digits_);
    int spare = supply_, most = 0;
    for (int cell : empty_) spare -= is_of_class(cell);
    needy_.clear();
    for (Share& share : shares_) {
      // What its cells' candidates already show is counted with those cells.
      share.needs = fewest(share, kind);
      if (!share.needs) continue;
      for (int at : each(share.cells)) share.needs -= is_of_class(share.figure->cells[at]);
      if (share.needs > 0) needy_.push_back(&share), most += share.needs;
    }
    if (!supply_ || spare - most > kMostSpare) return;
    kind_ = kind;
    choose_shares(0, spare, most, {});
  }

  void choose_shares(int first, int spare, int most, const Cells& taken) {
    if (spare >= 0 && spare <= kMostSpare) offer(spare, taken);
    if (length(chosen_) == kMostFigures || context_.stop.stopped()) return;
    for (int next = first; next < length(needy_) && spare - most <= kMostSpare; ++next) {
      const Share& share = *needy_[next];
      most -= share.needs;
      if (share.on_board.meets(taken)) continue;
      Cells more = taken;
      more |= share.on_board;
      chosen_.push_back(&share);
      choose_shares(next + 1, spare - share.needs, most, more);
      chosen_.pop_back();
    }
  }

  void offer(int spare, const Cells& taken) {
    Findings& out = context_.out;
    const int surcharge = kCountingSurcharge * (length(houses_) - 1) +
                          2 * std::max(length(chosen_) - 2, 0) + 2 * spare;
    if (!out.wants(Technique::counting, surcharge)) return;
    if (spare == 0 && !chosen_.empty()) {
      out.begin(Technique::counting, surcharge);
      for (int cell : empty_) {
        if (!taken.has(cell) && !is_of_class(cell)) out.remove(cell, digits_);
      }
      out.commit([&] { return prove(nullptr); });
    }
    for (const Share& share : shares_) {
      const bool is_chosen = std::ranges::find(chosen_, &share) != chosen_.end();
      if (!is_chosen && (share.needs > 0 || share.on_board.meets(taken))) continue;
      const Figure& figure = *share.figure;
      const int room = fewest(share, kind_) + spare;
      if (room >= count(share.cells) || room >= supply_) continue;
      WaySet left(figure.words());
      for (int word = 0; word < figure.words(); ++word) {
        left[word] = figure.all[word] & ~at_least(figure, share.cells, digits_, word)[room + 1];
      }
      if (left == figure.all) continue;
      out.begin(Technique::counting, surcharge);
      for (int cell : figure.cells_at(figure.open)) {
        for (int value : each(position_[cell])) {
          if (!figure.allows(left, cell, value)) out.remove(cell, bit(value));
        }
      }
      out.commit([&] { return prove(&share); });
    }
  }

  DigitCount prove(const Share* narrowed) {
    DigitCount proof{houses_, digits_, supply_, {}, {}, {}};
    Cells taken;
    const auto need_of = [&](const Share& share) {
      context_.out.rely(share.figure->cells);
      taken |= share.on_board;
      return Need{share.figure->clues, share.figure->cells_at(share.cells), fewest(share, kind_)};
    };
    for (const Share* share : chosen_) {
      if (share != narrowed) proof.needs.push_back(need_of(*share));
    }
    if (narrowed) proof.narrowed = need_of(*narrowed);
    for (int cell : empty_) {
      if (!taken.has(cell) && is_of_class(cell)) proof.cells.push_back(cell);
    }
    context_.out.rely(proof.cells, ~digits_);
    // The supply leaves out the digits that are placed, which a placed cell's premises stand for.
    for (int house : houses_) {
      for (int cell : model_.groups[house].cells) {
        if (position_.placed(cell) && is_of_class(cell)) context_.out.rely(cell);
      }
    }
    return proof;
  }

  Context& context_;
  const Model& model_;
  const Position& position_;
  const std::vector<Figure*>& figures_;
  const std::vector<Mask> classes_;
  Ints houses_, empty_;
  std::vector<Share> shares_;
  std::vector<const Share*> needy_, chosen_;
  Mask digits_ = 0;
  int kind_ = 0;
  int supply_ = 0;  // How many digits of the class the houses still lack.
};

}  // namespace

void find_counts(Context& context, int houses) {
  if (!context.out.wants(Technique::counting, kCountingSurcharge * (houses - 1))) return;
  if (houses > 1 && length(context.model.houses) > kMostHousesToCombine) return;
  Counter(context).choose_houses(0, houses, {});
}

}  // namespace gridwright::logic
