// A state machine unrolled into layers, one for each variable that it reads.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "common/mask.hpp"

namespace gridwright {

struct Arc {
  int from;
  Mask values;
  int to;
};

// States are numbered through all layers, from the start, 0, to the accepting one, `states` - 1.
// Arcs are in order of the state that they leave, and no value has two arcs from one state.
struct Layers {
  std::vector<Arc> arcs;
  std::vector<int> starts{0};
  int states = 1;

  int length() const { return count_of(starts) - 1; }

  std::span<const Arc> operator[](int position) const {
    return {arcs.data() + starts[position], arcs.data() + starts[position + 1]};
  }

  // Two cleared flags for each state.
  int* flags_in(std::vector<int>& scratch) const {
    if (count_of(scratch) < 2 * states) scratch.resize(2 * states);
    std::fill_n(scratch.data(), 2 * states, 0);
    return scratch.data();
  }

  // A value stays if some path from the start to the accepting state uses it. One sweep forward
  // finds the states that can be reached, and one back keeps those that can also finish.
  // False if there is no path, and then `keep` was never called, or if `keep` returned false.
  template <class Domain, class Keep>
  bool filter(std::vector<int>& scratch, Domain domain_at, Keep keep) const {
    int* const reached = flags_in(scratch);
    int* const finishing = reached + states;
    const int positions = length();
    reached[0] = 1;
    for (int position = 0; position < positions; ++position) {
      const Mask domain = domain_at(position);
      for (const Arc& arc : (*this)[position]) {
        reached[arc.to] |= reached[arc.from] & ((arc.values & domain) != 0);
      }
    }
    if (!reached[states - 1]) return false;
    finishing[states - 1] = 1;
    for (int position = positions - 1; position >= 0; --position) {
      const Mask domain = domain_at(position);
      Mask supported = 0;
      for (const Arc& arc : (*this)[position]) {
        const Mask used = arc.values & domain & (0u - (reached[arc.from] & finishing[arc.to]));
        finishing[arc.from] |= used != 0;
        supported |= used;
      }
      if (!keep(position, supported)) return false;
    }
    return true;
  }
};

}  // namespace gridwright
