// The edges of one colour form one piece. Once an edge is sure to have the colour, the colour
// leaves every edge that cannot be reached from it. The reason is a cut: the edges round the
// piece that have lost the colour.
#include <algorithm>

#include "search/network.hpp"

namespace gridwright::search {
namespace {

class OnePiece final : public Propagator {
 public:
  explicit OnePiece(const Connected& connected)
      : vars_(connected.vars), ends_(connected.ends), colour_(bit(connected.value)) {
    for (int edge = 0; edge < count_of(ends_); ++edge) {
      const auto [a, b] = ends_[edge];
      nodes_ = std::max({nodes_, a + 1, b + 1});
      steps_.add(a, {vars_[edge], b});
      steps_.add(b, {vars_[edge], a});
    }
    steps_.sort(nodes_);
  }

  bool propagate(State& state) const override {
    int anchor = 0;
    while (anchor < count_of(vars_) && state[vars_[anchor]] != colour_) ++anchor;
    if (anchor == count_of(vars_)) return true;
    const int* reached = flood(anchor, state.scratch, [&](Var var) { return state[var]; });
    for (int edge = 0; edge < count_of(vars_); ++edge) {
      if (reached[ends_[edge][0]] || reached[ends_[edge][1]]) continue;
      if (!state.keep(vars_[edge], ~colour_, {id, static_cast<std::uint32_t>(anchor)}))
        return false;
    }
    return true;
  }

  Mask explain(Inquiry& inquiry) const override {
    const int anchor = static_cast<int>(inquiry.change.reason.detail);
    const int* reached =
        flood(anchor, inquiry.scratch, [&](Var var) { return inquiry.domain(var); });
    inquiry.blame(vars_[anchor], ~colour_);
    for (int edge = 0; edge < count_of(vars_); ++edge) {
      if (reached[ends_[edge][0]] != reached[ends_[edge][1]]) inquiry.blame(vars_[edge], colour_);
    }
    return ~colour_;
  }

 private:
  struct Step {
    Var edge;
    int to;
  };

  // Marks the nodes that edges which may take the colour join to the anchor.
  template <class Domain>
  const int* flood(int anchor, std::vector<int>& scratch, Domain domain) const {
    if (count_of(scratch) < 2 * nodes_) scratch.resize(2 * nodes_);
    int *const reached = scratch.data(), *const frontier = reached + nodes_;
    std::fill_n(reached, nodes_, 0);
    int waiting = 0;
    reached[frontier[waiting++] = ends_[anchor][0]] = 1;
    while (waiting) {
      for (const auto [edge, to] : steps_[frontier[--waiting]]) {
        if (!reached[to] && (domain(edge) & colour_)) reached[frontier[waiting++] = to] = 1;
      }
    }
    return reached;
  }

  std::vector<Var> vars_;
  std::vector<std::array<int, 2>> ends_;
  Mask colour_;
  int nodes_ = 0;
  Lists<Step> steps_;
};

}  // namespace

void add_connected(Network& network, const Connected& connected) {
  network.add(std::make_unique<OnePiece>(connected), kDear, connected.vars);
}

}  // namespace gridwright::search
