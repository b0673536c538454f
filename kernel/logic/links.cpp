// Short chains on one digit. A strong link is a house whose places for it fall in two parts.

#include "logic/finders.hpp"

namespace gridwright::logic {
namespace {

// If the digit is not in `near`, it is in `far`.
struct Strong {
  int house;
  Mask near, far;
  Cells near_cells, seeing_near, seeing_far;
  bool grouped() const { return several(near) || several(far); }
};

std::vector<Strong> strong_links(const Desk& desk, int digit) {
  std::vector<Strong> links;
  std::vector<Mask> parts;
  for (int house : desk.model.houses) {
    const Group& group = desk.model.groups[house];
    const Mask where = desk.position.where(house, digit);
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
      Cells cells;
      for (int position : each(near)) cells.add(group.cells[position]);
      links.push_back({house, near, where & ~near, cells, desk.model.seeing(house, near),
                       desk.model.seeing(house, where & ~near)});
    }
  }
  return links;
}

Technique name_of_two(const Model& model, const Strong& first, const Strong& second) {
  const Shape a = model.groups[first.house].shape, b = model.groups[second.house].shape;
  const auto is_line = [](Shape shape) { return shape == Shape::row || shape == Shape::column; };
  if (first.grouped() || second.grouped()) {
    const auto is_corner = [&](const Strong& link, const Strong& other) {
      return model.groups[link.house].shape == Shape::box && link.grouped() && !other.grouped() &&
             is_line(model.groups[other.house].shape);
    };
    return is_corner(first, second) || is_corner(second, first) ? Technique::empty_rectangle
                                                                : Technique::grouped_turbot_fish;
  }
  if (!is_line(a) || !is_line(b)) return Technique::turbot_fish;
  if (a != b) return Technique::kite;
  return first.far == second.near ? Technique::skyscraper : Technique::turbot_fish;
}

void offer(Desk& desk, int digit, std::initializer_list<const Strong*> chain) {
  constexpr int kGrouped = 3;
  const Strong &first = **chain.begin(), &last = **(chain.end() - 1);
  const Cells victims = first.seeing_near & last.seeing_far & desk.position.holders(digit);
  if (!victims.any()) return;
  if (chain.size() == 2) {
    desk.out.begin(name_of_two(desk.model, first, last));
  } else {
    desk.out.begin(Technique::three_links, std::ranges::any_of(chain, &Strong::grouped) * kGrouped);
  }
  desk.out.remove(victims, digit);
  for (const Strong* link : chain) {
    const auto& cells = desk.model.groups[link->house].cells;
    desk.out.step.groups.push_back(link->house);
    desk.out.rely(cells, bit(digit));
    for (Mask part : {link->near, link->far}) {
      desk.out.show(cells, part, bit(digit));
      desk.out.step.numbers.push_back(count(part));
    }
  }
  desk.out.commit();
}

// Two-colours the cells that pairs of places join to `start`. One colour is the digit's.
void colour_from(Desk& desk, int digit, int start, Cells& done) {
  const Model& model = desk.model;
  std::vector<std::pair<int, int>> members{{start, 0}};
  std::vector<int> houses;
  Cells coloured[2], seeing[2];
  done.add(start);
  for (int next = 0; next < length(members); ++next) {
    const auto [cell, colour] = members[next];
    coloured[colour].add(cell);
    seeing[colour] = seeing[colour] | model.seen[cell];
    for (const Slot& slot : model.houses_of[cell]) {
      const Mask where = desk.position.where(slot.group, digit);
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
    desk.out.begin(Technique::colouring, surcharge);
    if (wrong == 2) {
      desk.out.remove(seeing[0] & seeing[1], digit);
    } else if ((coloured[wrong] & seeing[wrong]).any()) {
      desk.out.remove(coloured[wrong], digit);
    }
    if (!desk.out.useful()) continue;
    for (const auto& [cell, colour] : members) {
      desk.out.show(cell, bit(digit));
      desk.out.step.numbers.push_back(colour);
    }
    desk.out.step.groups = houses;
    for (int house : houses) desk.out.rely(model.groups[house].cells, bit(digit));
    return desk.out.commit();
  }
}

}  // namespace

void find_strong_links(Desk& desk, int size) {
  for (int digit : each(desk.model.alphabet)) {
    const std::vector<Strong> links = strong_links(desk, digit);
    std::vector<std::vector<const Strong*>> onward(links.size());
    for (int i = 0; i < length(links); ++i) {
      for (const Strong& next : links) {
        if (next.house != links[i].house && next.near_cells.within(links[i].seeing_far)) {
          onward[i].push_back(&next);
        }
      }
    }
    for (int i = 0; i < length(links); ++i) {
      desk.watch.tick();
      for (const Strong* second : onward[i]) {
        if (size == 2) {
          if (links[i].house < second->house) offer(desk, digit, {&links[i], second});
          continue;
        }
        for (const Strong* third : onward[second - links.data()]) {
          if (links[i].house < third->house) offer(desk, digit, {&links[i], second, third});
        }
      }
    }
  }
}

void find_colouring(Desk& desk) {
  for (int digit : each(desk.model.alphabet)) {
    Cells done;
    desk.position.holders(digit).visit([&](int cell) {
      if (!done.has(cell)) colour_from(desk, digit, cell, done);
    });
  }
}

}  // namespace gridwright::logic
