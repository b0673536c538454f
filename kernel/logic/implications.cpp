#include "logic/implications.hpp"

namespace gridwright::logic {

Implications::Implications(Context& context, Kinds kinds)
    : context_(context), first_(context.model.places) {
  const Model& model = context.model;
  const Position& position = context.position;
  for (int cell = 0; cell < model.places; ++cell) {
    first_[cell] = length(candidates_);
    for (int value : each(position.open(cell))) candidates_.push_back({cell, bit(value)});
  }
  context.scratch = position.domains();
  for (const auto [cell, own] : candidates_) {
    if (context.stop.stopped()) return;
    const int value = lowest(own);
    const Mask others = position[cell] & ~own;

    first_edge_.push_back(length(edges_));
    if (kinds.one_of_two && single(others)) {
      edges_.push_back({statement(cell, lowest(others), true), Why::cell, cell});
    }
    for (const Slot& slot : model.houses_of[cell]) {
      const Mask rest = position.where(slot.group, value) & ~bit(slot.position);
      if (!kinds.houses || !single(rest)) continue;
      const int other = model.groups[slot.group].cells[lowest(rest)];
      edges_.push_back({statement(other, value, true), Why::house, slot.group});
    }
    // "This edge is used" says much, though its colour is unknown.
    if (kinds.clues && model.has(kPaths) && value == 0 && several(others))
      add_clue_edges(cell, others);

    first_edge_.push_back(length(edges_));
    for (int other : each(kinds.only_one ? others : 0)) {
      edges_.push_back({statement(cell, other, false), Why::cell, cell});
    }
    for (int peer : model.peers[cell]) {
      if (peer < model.places && position.open(peer) & own) {
        edges_.push_back({statement(peer, value, false), Why::peer, cell});
      }
    }
    if (kinds.clues) add_clue_edges(cell, own);
  }
  first_edge_.push_back(length(edges_));
  distance_.assign(statements(), -1);
  previous_.resize(statements());
  arrival_.resize(statements());
}

void Implications::add_clue_edges(int cell, Mask supposed) {
  context_.scratch[cell] = supposed;
  for (int c : context_.model.clues_of[cell]) {
    const Clue& clue = context_.model.clues[c];
    if (clue.form == Form::connection) continue;
    const Fit& fit = context_.filter.quick(c, context_.scratch);
    for (int i = 0; fit.possible && i < length(clue.cells); ++i) {
      const int other = clue.cells[i];
      const Mask gone = context_.position.open(other) & ~fit.kept[i];
      if (!gone || other == cell || other >= context_.model.places) continue;
      if (single(fit.kept[i])) {
        edges_.push_back({statement(other, lowest(fit.kept[i]), true), Why::clue, c});
      }
      for (int value : each(gone)) edges_.push_back({statement(other, value, false), Why::clue, c});
    }
  }
  context_.scratch[cell] = context_.position[cell];
}

void Implications::explore(int start, int longest, int goal) {
  for (int statement : queue_) distance_[statement] = -1;
  queue_.assign(1, start);
  distance_[start] = 0;
  for (int next = 0; next < length(queue_); ++next) {
    const int from = queue_[next];
    if (distance_[from] >= longest) return;
    for (int edge = first_edge_[from]; edge < first_edge_[from + 1]; ++edge) {
      const int to = edges_[edge].to;
      if (distance_[to] >= 0) continue;
      distance_[to] = distance_[from] + 1;
      previous_[to] = from;
      arrival_[to] = edge;
      queue_.push_back(to);
      if (to == goal) return;
    }
  }
}

Chain Implications::chain_to(int end) {
  Findings& out = context_.out;
  std::vector<Link> links;
  for (int statement = end;; statement = previous_[statement]) {
    const auto [cell, value] = about(statement);
    const bool holds = statement % 2;
    if (distance_[statement] == 0) {
      links.push_back({cell, value, holds, Why::supposed, -1});
      break;
    }
    const Edge& edge = edges_[arrival_[statement]];
    links.push_back({cell, value, holds, edge.why, edge.source});
    if (edge.why == Why::cell && holds) out.rely(cell);
    if (edge.why == Why::house) out.rely(context_.model.groups[edge.source].cells, value);
    if (edge.why == Why::clue) out.rely(context_.model.clues[edge.source].cells);
  }
  return {{links.rbegin(), links.rend()}};
}

}  // namespace gridwright::logic
