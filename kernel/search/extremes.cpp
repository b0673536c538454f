// Sums that are all high, or all low, compete for the same digits where they cross a house. Added
// together and split into groups afresh, they have less room than each has alone.
#include <algorithm>
#include <iterator>

#include "search/implied.hpp"
#include "search/peers.hpp"

namespace gridwright::search {
namespace {

constexpr int kMostSums = 16, kMostJoins = 5, kShortest = 4, kLongest = 32;

// How far a total is from the highest, or the lowest, that its cells can make.
struct Room {
  const Model& model;
  Peers& peers;
  bool high;

  std::int64_t operator()(const Sum& sum) const {
    std::int64_t extreme = 0;
    for (const Group& group : peers.split(sum.terms)) {
      Mask digits = model.digits_of(group.cells);
      for (int left = count_of(group.cells); left && digits; --left) {
        const int digit = high ? highest(digits) : lowest(digits);
        extreme += digit;
        digits &= ~bit(digit);
      }
    }
    return high ? extreme - sum.total : sum.total - extreme;
  }
};

Sum joined(const Sum& a, const Sum& b) {
  Sum both{{}, a.total + b.total};
  std::ranges::merge(a.terms, b.terms, std::back_inserter(both.terms));
  return both;
}

bool overlap(const Sum& a, const Sum& b) {
  return std::ranges::find_first_of(a.terms, b.terms) != a.terms.end();
}

void combine(const std::vector<const Sum*>& sums, const Room& room, std::vector<Sum>& found) {
  std::vector<std::int64_t> rooms;
  for (const Sum* sum : sums) rooms.push_back(room(*sum));
  std::vector<bool> used(sums.size());
  for (int first = 0; first < count_of(sums); ++first) {
    if (used[first]) continue;
    Sum whole = *sums[first];
    std::int64_t whole_room = rooms[first];
    std::int64_t apart = whole_room;
    // Each step takes the partner that loses most room by joining.
    for (int joins = 0; joins < kMostJoins; ++joins) {
      int best = -1;
      std::int64_t most_lost = 0;
      for (int i = 0; i < count_of(sums); ++i) {
        if (overlap(whole, *sums[i])) continue;
        const std::int64_t lost = whole_room + rooms[i] - room(joined(whole, *sums[i]));
        if (lost <= most_lost) continue;
        best = i;
        most_lost = lost;
      }
      if (best < 0) break;
      used[best] = true;
      whole = joined(whole, *sums[best]);
      whole_room += rooms[best] - most_lost;
      apart += rooms[best];
      if (2 * whole_room <= apart) found.push_back(whole);
    }
  }
}

}  // namespace

std::vector<Sum> combined_extremes(const Model& model) {
  std::vector<const Sum*> sides[2];
  for (const Sum& sum : model.sums) {
    const int length = count_of(sum.terms);
    if (length < kShortest || length > kLongest || !is_plain(sum)) continue;
    const double lean = lean_of(model, sum);
    if (lean != 0) sides[lean > 0].push_back(&sum);
  }
  std::vector<Sum> found;
  if (sides[0].size() < 2 && sides[1].size() < 2) return found;
  Peers peers(model);
  for (bool high : {false, true}) {
    // Cages have their sets of digits, which say more.
    std::erase_if(sides[high], [&](const Sum* sum) { return peers.split(sum->terms).size() < 2; });
    if (sides[high].size() <= kMostSums) combine(sides[high], {model, peers, high}, found);
  }
  return found;
}

}  // namespace gridwright::search
