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

void commit(Desk& desk, int c, const std::vector<Mask>& kept) {
  const Clue& clue = desk.model.clues[c];
  for (int i = 0; i < length(clue.cells); ++i) desk.out.remove(clue.cells[i], ~kept[i]);
  if (!desk.out.useful()) return;
  desk.out.step.clues.push_back(c);
  desk.out.rely(clue.cells, clue.form == Form::connection ? bit(clue.colour) : ~Mask{0});
  desk.out.commit();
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

void find_node_steps(Desk& desk) {
  auto& looked = desk.looked[Desk::fit];
  looked.resize(desk.model.clues.size());
  for (int c = 0; c < length(looked); ++c) {
    const Clue& clue = desk.model.clues[c];
    if (clue.form == Form::connection || !desk.out.wants(clue.technique)) continue;
    const int version = desk.position.version(clue.cells);
    if (looked[c] == version) continue;
    const Fit& fit = desk.filter.fit(clue, desk.position.domains());
    desk.position.broken |= !fit.possible;
    if (!fit.possible) return;
    desk.out.begin(clue.technique);
    commit(desk, c, fit.kept);
    if (!desk.out.useful()) looked[c] = version;
  }
}

void find_connections(Desk& desk, bool bridges) {
  for (int c = 0; c < length(desk.model.clues); ++c) {
    const Clue& clue = desk.model.clues[c];
    if (clue.form != Form::connection) continue;
    std::vector<Mask> kept = domains_of(clue, desk.position.domains());
    desk.position.broken |= !narrow_connection(clue, kept, bridges);
    desk.out.begin(bridges ? Technique::bottleneck : Technique::cut_off);
    commit(desk, c, kept);
  }
}

// An edge that would fill its nodes, or block a diagonal, and so cut a colour in two.
void find_stranding(Desk& desk) {
  const Model& model = desk.model;
  std::vector<Mask> after = desk.position.domains();
  std::vector<Marks> changes;
  for (int edge = 0; edge < model.places; ++edge) {
    for (int colour : each(desk.position.open(edge) & ~bit(0))) {
      desk.watch.tick();
      after[edge] = bit(colour);
      changes.clear();
      for (int c : model.clues_of[edge]) {
        const Clue& clue = model.clues[c];
        if (clue.form == Form::connection) continue;
        const Fit& fit = desk.filter.quick(c, after);
        for (int i = 0; fit.possible && i < length(clue.cells); ++i) {
          if (fit.kept[i] == bit(0)) changes.push_back({clue.cells[i], bit(0)});
        }
      }
      for (Marks change : changes) after[change.cell] = change.values;
      for (int c : model.clues_of[edge]) {
        const Clue& clue = model.clues[c];
        if (clue.form != Form::connection) continue;
        std::vector<Mask> kept = domains_of(clue, after);
        if (narrow_connection(clue, kept, false)) continue;
        desk.out.begin(Technique::stranding);
        desk.out.remove(edge, bit(colour));
        desk.out.step.clues.push_back(c);
        desk.out.rely(clue.cells);
        for (Marks change : changes) {
          if (!desk.position.placed(change.cell)) desk.out.show(change.cell);
        }
        desk.out.commit();
        break;
      }
      for (Marks change : changes) after[change.cell] = desk.position[change.cell];
      after[edge] = desk.position[edge];
    }
  }
}

}  // namespace gridwright::logic
