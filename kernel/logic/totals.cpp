// Sums that no clue states: innies and outies, and the cells that cut a Kakuro in two.

#include <map>

#include "common/random.hpp"
#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// Offers what the sum rules out, and says whether that is anything.
bool offer_sum(Context& context, const Clue& sum, const Ints& houses, const Ints& added,
               const Ints& subtracted) {
  const Fit& fit = context.filter.fit(sum, context.position.domains());
  context.position.broken |= !fit.possible;
  for (int i = 0; fit.possible && i < length(sum.cells); ++i) {
    context.out.keep(sum.cells[i], fit.kept[i]);
  }
  context.out.commit([&] {
    DerivedSum proof{houses, added,     subtracted,
                     {},     sum.total, combinations_of(context, sum, fit, true)};
    for (int i = 0; i < length(sum.cells); ++i)
      proof.terms.push_back({sum.cells[i], sum.weights[i]});
    length(proof.combinations.cells) > 1 ? context.out.rely(sum.cells)
                                         : context.out.rely_on_nothing();
    return proof;
  });
  return context.out.useful();
}

constexpr int kEachFurtherHouse = 4;

void offer_total(Context& context, Total& total) {
  constexpr int kByOpenCells[] = {0, 0, 9, 19, 33, 43}, kDifference = 8;
  const Clue& sum = total.sum;
  const int version = context.position.version(sum.cells);
  if (version == total.version) return;
  int open = 0, signed_open = 0;
  for (int i = 0; i < length(sum.cells); ++i) {
    if (!context.position.placed(sum.cells[i])) ++open, signed_open += sum.weights[i];
  }
  if (open > 0 && open < std::ssize(kByOpenCells)) {
    const int surcharge = kByOpenCells[open] + kEachFurtherHouse * (length(total.houses) - 1) +
                          (std::abs(signed_open) < open ? kDifference : 0);
    if (!context.out.wants(Technique::innies, surcharge)) return;
    if (context.stop.stopped()) return;
    context.out.begin(Technique::innies, surcharge);
    if (offer_sum(context, sum, total.houses, {}, total.cages)) return;
  }
  total.version = version;
}

// The runs are the nodes of a graph, and each unsolved cell joins its two runs.
class Cuts {
 public:
  explicit Cuts(Context& context)
      : context_(context),
        model_(context.model),
        side_(model_.clues.size()),
        labels_(model_.size()),
        met_(model_.clues.size()) {}

  // Each cycle stamps a random label on its cells. A cell on no cycle cuts the graph alone, and
  // two cells on just the same cycles cut it together. `offer` checks each cut for itself.
  void search() {
    std::vector<std::pair<int, int>> tree;  // A run, and the cell by which it was reached.
    std::vector<std::uint64_t> below(model_.clues.size());
    std::vector<char> crossed(model_.size());
    Random random(1);
    for (int root = 0; root < length(model_.clues); ++root) {
      if (side_[root] || !model_.clues[root].distinct) continue;
      side_[root] = 1;
      tree.emplace_back(root, -1);
      for (int next = length(tree) - 1; next < length(tree); ++next) {
        const int run = tree[next].first;
        for (int cell : model_.clues[run].cells) {
          if (!joins(cell) || std::exchange(crossed[cell], true)) continue;
          const int other = across(cell, run);
          if (side_[other]) {
            labels_[cell] = random.next();
            below[run] ^= labels_[cell];
            below[other] ^= labels_[cell];
          } else {
            side_[other] = -side_[run];
            tree.emplace_back(other, cell);
          }
        }
      }
    }
    for (int i = length(tree) - 1; i >= 0; --i) {
      const auto [run, cell] = tree[i];
      if (cell >= 0) below[across(cell, run)] ^= labels_[cell] = below[run];
    }
    std::map<std::uint64_t, std::vector<int>> alike;
    for (int cell = 0; cell < model_.places; ++cell) {
      if (!crossed[cell]) continue;
      if (!labels_[cell]) {
        offer(cell, cell);
      } else if (context_.out.wants(Technique::cut_cells, kTwoCells)) {
        for (int other : alike[labels_[cell]]) offer(cell, other);
        alike[labels_[cell]].push_back(cell);
      }
    }
  }

 private:
  static constexpr int kMostRuns = 16, kTwoCells = 17;

  bool joins(int cell) const {
    const auto& runs = model_.clues_of[cell];
    return cell < model_.places && !context_.position.placed(cell) && runs.size() == 2 &&
           model_.clues[runs[0]].distinct && model_.clues[runs[1]].distinct;
  }

  int across(int cell, int run) const {
    return model_.clues_of[cell][model_.clues_of[cell][0] == run];
  }

  void offer(int a, int b) {
    if (context_.stop.stopped()) return;
    for (int start : model_.clues_of[a]) {
      std::vector<int> runs{start};
      met_[start] = ++visit_;
      for (int next = 0; next < length(runs) && length(runs) <= kMostRuns; ++next) {
        for (int cell : model_.clues[runs[next]].cells) {
          if (cell == a || cell == b || !joins(cell)) continue;
          const int other = across(cell, runs[next]);
          if (std::exchange(met_[other], visit_) != visit_) runs.push_back(other);
        }
      }
      if (length(runs) > 1 && length(runs) <= kMostRuns) offer_piece(runs, a == b ? 1 : 2);
    }
  }

  void offer_piece(const std::vector<int>& runs, int cut_size) {
    const int surcharge = (cut_size > 1 ? kTwoCells : 0) + length(runs);
    if (!context_.out.wants(Technique::cut_cells, surcharge)) return;
    Clue sum;
    std::map<int, int> weights;
    Ints added, subtracted;
    for (int run : runs) {
      const int sign = side_[run] * side_[runs[0]];
      (sign > 0 ? added : subtracted).push_back(run);
      sum.total += sign * model_.clues[run].total;
      for (int cell : model_.clues[run].cells) weights[cell] += sign;
    }
    int open = 0;
    for (const auto& [cell, weight] : weights) {
      if (!weight) continue;
      sum.cells.push_back(cell);
      sum.weights.push_back(weight);
      open += !context_.position.placed(cell);
    }
    if (open != cut_size) return;
    sum.has_peers = true;
    context_.out.begin(Technique::cut_cells, surcharge);
    offer_sum(context_, sum, {}, added, subtracted);
  }

  Context& context_;
  const Model& model_;
  std::vector<int> side_;
  std::vector<std::uint64_t> labels_;
  std::vector<int> met_;
  int visit_ = 0;
};

}  // namespace

void find_innies(Context& context) {
  constexpr int kMostHouses = 4;
  for (int next = 0;; add_totals(context, ++context.houses_totalled)) {
    for (; next < length(context.totals); ++next) offer_total(context, context.totals[next]);
    if (context.houses_totalled == kMostHouses) return;
    if (!context.out.wants(Technique::innies, kEachFurtherHouse * context.houses_totalled)) return;
  }
}

void find_cut_cells(Context& context) { Cuts(context).search(); }

}  // namespace gridwright::logic
