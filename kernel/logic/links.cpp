// Short chains on one digit. A strong link is a house whose places for it fall in two parts.

#include <span>

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// If the digit is not in `near`, it is in `far`.
struct TwoParts {
  int house;
  Mask near, far;
  int near_cell, far_cell;  // The first of each.
  bool grouped() const { return several(near) || several(far); }
};

std::vector<TwoParts> strong_links(const Context& context, int digit) {
  std::vector<TwoParts> links;
  std::vector<Mask> parts;
  links.reserve(2 * context.model.houses.size());
  for (int house : context.model.houses) {
    const Group& group = context.model.groups[house];
    const Mask where = context.position.where(house, digit);
    if (!several(where)) continue;
    const auto compact = [&](Mask part) {
      return single(part) || std::ranges::any_of(group.overlaps, [&](const auto& overlap) {
               return !(part & ~overlap.second);
             });
    };
    parts.clear();
    const auto split = [&](Mask part) {
      if (!part || part == where || !compact(where & ~part)) return;
      for (Mask side : {part, where & ~part}) {
        if (std::ranges::find(parts, side) == parts.end()) parts.push_back(side);
      }
    };
    if (exactly_two(where)) split(bit(lowest(where)));
    for (const auto& overlap : group.overlaps) split(where & overlap.second);
    for (Mask near : parts) {
      const Mask far = where & ~near;
      links.push_back({house, near, far, group.cells[lowest(near)], group.cells[lowest(far)]});
    }
  }
  return links;
}

Technique name_of_two(const Model& model, const TwoParts& first, const TwoParts& second) {
  const Shape a = model.groups[first.house].shape, b = model.groups[second.house].shape;
  const auto is_line = [](Shape shape) { return shape == Shape::row || shape == Shape::column; };
  if (first.grouped() || second.grouped()) {
    const auto is_corner = [&](const TwoParts& link, const TwoParts& other) {
      return model.groups[link.house].shape == Shape::box && link.grouped() && !other.grouped() &&
             is_line(model.groups[other.house].shape);
    };
    return is_corner(first, second) || is_corner(second, first) ? Technique::empty_rectangle
                                                                : Technique::grouped_turbot_fish;
  }
  if (!is_line(a) || !is_line(b)) return Technique::turbot_fish;
  if (a != b) return Technique::kite;
  const auto are_level = [&](const Slot& slot) {
    const Shape shape = model.groups[slot.group].shape;
    return is_line(shape) && shape != a && model.position_in(slot.group, second.near_cell) >= 0;
  };
  return std::ranges::any_of(model.houses_of[first.far_cell], are_level) ? Technique::skyscraper
                                                                         : Technique::turbot_fish;
}

void offer(Context& context, int digit, std::initializer_list<const TwoParts*> chain) {
  constexpr int kGrouped = 3;
  const TwoParts &first = **chain.begin(), &last = **(chain.end() - 1);
  const Model& model = context.model;
  const Cells& holders = context.position.holders(digit);
  if (!holders.meets(model.seen[first.near_cell], model.seen[last.far_cell])) return;
  const Cells victims = model.seeing(first.house, first.near) & model.seeing(last.house, last.far);
  if (!victims.meets(holders)) return;
  if (chain.size() == 2) {
    context.out.begin(name_of_two(context.model, first, last));
  } else {
    context.out.begin(Technique::three_links,
                      std::ranges::any_of(chain, &TwoParts::grouped) * kGrouped);
  }
  context.out.remove(victims, digit);
  context.out.commit([&] {
    StrongLinks proof{digit, {}};
    for (const TwoParts* link : chain) {
      const int house = link->house;
      proof.links.push_back(
          {house, model.cells_at(house, link->near), model.cells_at(house, link->far)});
      context.out.rely(model.groups[house].cells, bit(digit));
    }
    return proof;
  });
}

// Two-colours the cells that pairs of places join to `start`. One colour is the digit's.
void colour_from(Context& context, int digit, int start, Cells& done) {
  const Model& model = context.model;
  std::vector<std::pair<int, int>> members{{start, 0}};
  std::vector<int> houses;
  Cells coloured[2], seeing[2];
  done.add(start);
  for (int next = 0; next < length(members); ++next) {
    const auto [cell, colour] = members[next];
    coloured[colour].add(cell);
    seeing[colour] |= model.seen[cell];
    for (const Slot& slot : model.houses_of[cell]) {
      const Mask where = context.position.where(slot.group, digit);
      if (!exactly_two(where)) continue;
      const int other = model.groups[slot.group].cells[lowest(where & ~bit(slot.position))];
      if (done.has(other)) continue;
      done.add(other);
      houses.push_back(slot.group);
      members.emplace_back(other, 1 - colour);
    }
  }
  // A net this large is a long chain, and rates as one.
  constexpr int kSmallNet = 6;
  const int surcharge = length(members) > kSmallNet ? 12 : 0;
  for (int wrong : {0, 1, 2}) {
    context.out.begin(Technique::colouring, surcharge);
    if (wrong == 2) {
      context.out.remove(seeing[0] & seeing[1], digit);
    } else if (coloured[wrong].meets(seeing[wrong])) {
      context.out.remove(coloured[wrong], digit);
    }
    if (!context.out.useful()) continue;
    return context.out.commit([&] {
      Colouring proof{digit, houses, {}, {}};
      coloured[0].visit([&](int cell) { proof.first_colour.push_back(cell); });
      coloured[1].visit([&](int cell) { proof.second_colour.push_back(cell); });
      for (int house : houses) context.out.rely(model.groups[house].cells, bit(digit));
      return proof;
    });
  }
}

}  // namespace

void find_strong_links(Context& context, int size) {
  const Model& model = context.model;
  Ints first_at, next_at, onward, first_onward;
  for (int digit : each(model.alphabet)) {
    const std::vector<TwoParts> links = strong_links(context, digit);
    // For each cell, a linked list of the links whose near end starts there.
    first_at.assign(model.places, -1);
    next_at.clear();
    for (const TwoParts& link : links) {
      next_at.push_back(std::exchange(first_at[link.near_cell], length(next_at)));
    }
    onward.clear();
    first_onward.assign(1, 0);
    for (const TwoParts& link : links) {
      const Cells seeing = model.seeing(link.house, link.far) & context.position.holders(digit);
      seeing.visit([&](int cell) {
        for (int i = first_at[cell]; i >= 0; i = next_at[i]) {
          const auto& cells = model.groups[links[i].house].cells;
          if (links[i].house != link.house && seeing.has_all(cells, links[i].near))
            onward.push_back(i);
        }
      });
      // Of equal steps the first is shown, so a recorded round keeps to the houses' order.
      if (context.out.detailed) std::sort(onward.begin() + first_onward.back(), onward.end());
      first_onward.push_back(length(onward));
    }
    const auto after = [&](int i) {
      return std::span(onward).subspan(first_onward[i], first_onward[i + 1] - first_onward[i]);
    };
    for (int i = 0; i < length(links); ++i) {
      if (context.stop.stopped()) return;
      for (int j : after(i)) {
        if (size == 2) {
          if (links[i].house < links[j].house) offer(context, digit, {&links[i], &links[j]});
          continue;
        }
        for (int k : after(j)) {
          if (links[i].house < links[k].house)
            offer(context, digit, {&links[i], &links[j], &links[k]});
        }
      }
    }
  }
}

void find_colouring(Context& context) {
  for (int digit : each(context.model.alphabet)) {
    Cells done;
    context.position.holders(digit).visit([&](int cell) {
      if (!done.has(cell)) colour_from(context, digit, cell, done);
    });
  }
}

}  // namespace gridwright::logic
