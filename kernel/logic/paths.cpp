// LYNE: what a node needs, and what keeps a colour in one piece.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// A depth-first walk over the edges that may take one colour.
class Walk {
 public:
  Walk(const Clue& clue, const std::vector<Mask>& domains)
      : needed(clue.nodes), order(clue.nodes), clue_(clue), first_(clue.nodes, -1) {
    for (int node : clue.anchors) needed[node] = 1;
    for (int edge = 0; edge < length(domains); ++edge) {
      if (!(domains[edge] & bit(clue.colour))) continue;
      for (int node : {clue.ends[edge].first, clue.ends[edge].second}) {
        exits_.push_back({edge, first_[node]});
        first_[node] = length(exits_) - 1;
        if (single(domains[edge])) needed[node] = 1;
      }
    }
  }

  // Returns the edges that alone join some needed node to the root.
  std::vector<int> from(int root) {
    std::vector<int> bridges, low(clue_.nodes), behind = needed;
    std::vector<std::pair<int, int>> stack{{root, -1}};
    int clock = order[root] = low[root] = 1;
    while (!stack.empty()) {
      const auto [node, entry] = stack.back();
      if (first_[node] >= 0) {
        const auto [edge, next] = exits_[first_[node]];
        first_[node] = next;
        const int other = clue_.ends[edge].first + clue_.ends[edge].second - node;
        if (!order[other]) {
          order[other] = low[other] = ++clock;
          stack.emplace_back(other, edge);
        } else if (edge != entry) {
          low[node] = std::min(low[node], order[other]);
        }
        continue;
      }
      stack.pop_back();
      if (entry < 0) break;
      const int parent = stack.back().first;
      low[parent] = std::min(low[parent], low[node]);
      behind[parent] |= behind[node];
      if (low[node] > order[parent] && behind[node]) bridges.push_back(entry);
    }
    return bridges;
  }

  std::vector<int> needed, order;

 private:
  const Clue& clue_;
  std::vector<int> first_;
  std::vector<std::pair<int, int>> exits_;
};

void commit(Context& context, int c, const std::vector<Mask>& kept) {
  const Clue& clue = context.model.clues[c];
  for (int i = 0; i < length(clue.cells); ++i) context.out.remove(clue.cells[i], ~kept[i]);
  context.out.commit([&] {
    context.out.rely(clue.cells, clue.form == Form::connection ? bit(clue.colour) : ~Mask{0});
    return OneClue{c, true, {}};
  });
}

std::vector<Mask> domains_of(const Clue& clue, const std::vector<Mask>& domains) {
  std::vector<Mask> own(clue.cells.size());
  for (int i = 0; i < length(own); ++i) own[i] = domains[clue.cells[i]];
  return own;
}

}  // namespace

bool narrow_connection(const Clue& clue, std::vector<Mask>& kept, bool bridges) {
  Walk walk(clue, kept);
  const auto root = std::ranges::find(walk.needed, 1) - walk.needed.begin();
  if (root == clue.nodes) return true;
  const std::vector<int> forced = walk.from(static_cast<int>(root));
  for (int node = 0; node < clue.nodes; ++node) {
    if (walk.needed[node] && !walk.order[node]) return false;
  }
  for (int edge = 0; edge < length(kept); ++edge) {
    if (!walk.order[clue.ends[edge].first]) kept[edge] &= ~bit(clue.colour);
  }
  if (bridges) {
    for (int edge : forced) kept[edge] = bit(clue.colour);
  }
  return true;
}

void find_node_steps(Context& context) {
  auto& looked = context.looked[Context::fit];
  looked.resize(context.model.clues.size());
  for (int c = 0; c < length(looked); ++c) {
    const Clue& clue = context.model.clues[c];
    if (clue.form == Form::connection || !context.out.wants(clue.technique)) continue;
    const int version = context.position.version(clue.cells);
    if (looked[c] == version) continue;
    const Fit& fit = context.filter.fit(clue, context.position.domains());
    context.position.broken |= !fit.possible;
    if (!fit.possible) return;
    context.out.begin(clue.technique);
    commit(context, c, fit.kept);
    if (!context.out.useful()) looked[c] = version;
  }
}

void find_connections(Context& context, bool bridges) {
  for (int c = 0; c < length(context.model.clues); ++c) {
    const Clue& clue = context.model.clues[c];
    if (clue.form != Form::connection) continue;
    std::vector<Mask> kept = domains_of(clue, context.position.domains());
    context.position.broken |= !narrow_connection(clue, kept, bridges);
    context.out.begin(bridges ? Technique::bottleneck : Technique::cut_off);
    commit(context, c, kept);
  }
}

// An edge that would fill its nodes, or block a diagonal, and so cut a colour in two.
void find_stranding(Context& context) {
  const Model& model = context.model;
  std::vector<Mask> after = context.position.domains();
  std::vector<Link> closed;
  for (int edge = 0; edge < model.places; ++edge) {
    for (int colour : each(context.position.open(edge) & ~bit(0))) {
      if (context.stop.stopped()) return;
      after[edge] = bit(colour);
      closed.clear();
      for (int c : model.clues_of[edge]) {
        const Clue& clue = model.clues[c];
        if (clue.form == Form::connection) continue;
        const Fit& fit = context.filter.quick(c, after);
        for (int i = 0; fit.possible && i < length(clue.cells); ++i) {
          if (fit.kept[i] != bit(0) || context.position.placed(clue.cells[i])) continue;
          closed.push_back({clue.cells[i], bit(0), true, Why::clue, c});
        }
      }
      for (const Link& link : closed) after[link.cell] = link.values;
      for (int c : model.clues_of[edge]) {
        const Clue& clue = model.clues[c];
        if (clue.form != Form::connection) continue;
        std::vector<Mask> kept = domains_of(clue, after);
        if (narrow_connection(clue, kept, false)) continue;
        context.out.begin(Technique::stranding);
        context.out.remove(edge, bit(colour));
        context.out.commit([&] {
          context.out.rely(clue.cells);
          return Trial{{edge, bit(colour), true, Why::supposed, -1}, closed, {Why::clue, c, 0}};
        });
        break;
      }
      for (const Link& link : closed) after[link.cell] = context.position[link.cell];
      after[edge] = context.position[edge];
    }
  }
}

}  // namespace gridwright::logic
