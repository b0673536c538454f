#include "logic/model.hpp"

namespace gridwright::logic {

void Model::index() {
  index_groups();
  index_lines();
  index_clues();
}

void Model::index_groups() {
  groups_of.resize(size());
  houses_of.resize(size());
  peers.resize(size());
  for (int g = 0; g < length(groups); ++g) {
    Group& group = groups[g];
    group.house = length(group.cells) == count(alphabet) &&
                  std::ranges::all_of(group.cells, [&](int cell) { return cell < places; });
    if (group.house) houses.push_back(g);
    loose_groups |= group.shape == Shape::other;
    for (int position = 0; position < length(group.cells); ++position) {
      const int cell = group.cells[position];
      groups_of[cell].push_back({g, position});
      if (group.house) houses_of[cell].push_back({g, position});
    }
  }
  // Each cell in turn joins its peers' lists, so those come out sorted.
  for (int cell = 0; cell < size(); ++cell) {
    std::size_t most = 0;
    for (const Slot& slot : groups_of[cell]) most += groups[slot.group].cells.size() - 1;
    peers[cell].reserve(most);
  }
  for (int cell = 0; cell < size(); ++cell) {
    for (const Slot& slot : groups_of[cell]) {
      for (int peer : groups[slot.group].cells) {
        auto& list = peers[peer];
        if (peer != cell && (list.empty() || list.back() != cell)) list.push_back(cell);
      }
    }
  }

  std::vector<Mask> shared(groups.size());
  for (int h : houses) {
    Group& house = groups[h];
    for (int position = 0; position < length(house.cells); ++position) {
      for (const Slot& slot : groups_of[house.cells[position]]) shared[slot.group] |= bit(position);
    }
    for (int cell : house.cells) {
      for (const Slot& slot : groups_of[cell]) {
        const Mask positions = std::exchange(shared[slot.group], 0);
        if (slot.group != h && several(positions)) {
          house.overlaps.emplace_back(slot.group, positions);
        }
      }
    }
  }
}

void Model::index_lines() {
  for (int h : houses) {
    if (groups[h].shape == Shape::row) rows.push_back(h);
    if (groups[h].shape == Shape::column) columns.push_back(h);
  }
  const int side = count(alphabet);
  if (places != side * side || places > Cells::kCapacity) return;
  if (length(rows) != side || length(columns) != side) return;
  row_of.assign(places, -1);
  column_of.assign(places, -1);
  for (int r = 0; r < side; ++r) {
    for (int c = 0; c < side; ++c) {
      // Fish take a position in a row to be a column, and the other way round.
      const int cell = groups[rows[r]].cells[c];
      if (cell != groups[columns[c]].cells[r] || row_of[cell] >= 0) return;
      row_of[cell] = r;
      column_of[cell] = c;
    }
  }
  latin = true;
  seen.resize(places);
  for (int cell = 0; cell < places; ++cell) {
    for (int peer : peers[cell]) {
      if (peer < places) seen[cell].add(peer);
    }
  }
}

void Model::index_clues() {
  clues_of.resize(size());
  for (int c = 0; c < length(clues); ++c) {
    Clue& clue = clues[c];
    paths |= clue.form == Form::connection;
    if (clue.form == Form::restriction) continue;
    for (int cell : clue.cells) {
      if (clues_of[cell].empty() || clues_of[cell].back() != c) clues_of[cell].push_back(c);
    }
    if (clue.form == Form::connection) continue;
    bool all_see = true;
    for (int i = 0; i < length(clue.cells); ++i) {
      for (int j = 0; j < i; ++j) {
        const bool see = sees(clue.cells[i], clue.cells[j]);
        all_see &= see;
        clue.tangled |= see || clue.cells[i] == clue.cells[j];
      }
    }
    clue.distinct = clue.form == Form::sum && all_see &&
                    std::ranges::all_of(clue.weights, [](int weight) { return weight == 1; });
  }
}

}  // namespace gridwright::logic
