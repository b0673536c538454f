#include "search/cliques.hpp"

#include <map>

namespace gridwright::search {
namespace {

bool extend(const Table& table, Mask chosen, Mask open, int size, std::vector<Mask>& sets,
            int& steps_left) {
  if (size == 0) {
    sets.push_back(chosen);
    return count_of(sets) <= kValues;
  }
  for (; size_of(open) >= size; open &= open - 1) {
    const int digit = lowest(open);
    const Mask onward = open & table[digit] & ~bit(digit);
    if (--steps_left < 0) return false;
    if (!extend(table, chosen | bit(digit), onward, size - 1, sets, steps_left)) return false;
  }
  return true;
}

}  // namespace

bool find_cliques(const Table& table, Mask digits, int size, std::vector<Mask>& sets) {
  for (int a : Values{digits}) {
    for (int b : Values{table[a] & digits}) {
      if (!(table[b] & bit(a))) return false;
    }
  }
  int steps_left = 4096;
  return extend(table, 0, digits, size, sets, steps_left);
}

// Gives up on a machine whose state depends on more than the set of digits read.
bool accepts_every_order(const Layers& layers, Mask digits) {
  constexpr int kLongest = 8;
  if (layers.length() > kLongest) return false;
  std::map<Mask, int> states{{0, 0}};
  for (int position = 0; position < layers.length(); ++position) {
    std::map<Mask, int> onward;
    for (const auto& [read, state] : states) {
      Mask unseen = digits & ~read;
      for (int i = layers.starts[position]; i < layers.starts[position + 1]; ++i) {
        const Arc& arc = layers.arcs[i];
        if (arc.from != state) continue;
        for (int digit : Values{arc.values & unseen}) {
          if (onward.try_emplace(read | bit(digit), arc.to).first->second != arc.to) return false;
        }
        unseen &= ~arc.values;
      }
      if (unseen) return false;
    }
    states = std::move(onward);
  }
  return true;
}

}  // namespace gridwright::search
