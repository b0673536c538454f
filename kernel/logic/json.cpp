#include "logic/json.hpp"

namespace gridwright::logic {
namespace {

template <class Items, class Write>
std::string listed(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) {
    if (const std::string part = write(item); !part.empty()) text += "," + part;
  }
  return "[" + text.erase(0, 1) + "]";
}

}  // namespace

std::string to_json(const std::vector<Step>& steps) {
  const auto plain = [](long long number) { return std::to_string(number); };
  const auto marks = [&](Marks m) {
    return m.values ? "[" + plain(m.cell) + "," + plain(m.values) + "]" : "";
  };
  const auto link = [&](const Link& l) {
    constexpr const char* kWhy[] = {"supposed", "cell", "peer", "house", "clue"};
    return "[" + plain(l.cell) + "," + plain(l.values) + (l.holds ? ",true,\"" : ",false,\"") +
           kWhy[static_cast<int>(l.why)] + "\"," + plain(l.source) + "]";
  };
  return listed(steps, [&](const Step& s) {
    return std::string("[\"") + kTechniques[number(s.technique)].name + "\"," + plain(s.rating) +
           "," + listed(s.placements, marks) + "," + listed(s.eliminations, marks) + "," +
           listed(s.premises, marks) + "," + listed(s.pattern, marks) + "," +
           listed(s.groups, plain) + "," + listed(s.clues, plain) + "," + listed(s.numbers, plain) +
           "," + listed(s.ways, plain) + (s.on_candidates ? ",true," : ",false,") +
           listed(s.links, link) + "]";
  });
}

}  // namespace gridwright::logic
