#include "logic/json.hpp"

#include <charconv>
#include <concepts>
#include <string_view>

namespace gridwright::logic {
namespace {

// Every string is a name from this program, so nothing needs escaping.
struct JsonWriter {
  std::string text;

  void write(bool flag) { text += flag ? "true" : "false"; }
  void write(std::string_view name) { text.append("\"").append(name).append("\""); }
  void write(Technique technique) { write(std::string_view(kTechniques[number(technique)].name)); }

  void write(std::integral auto value) {
    char digits[24];
    text.append(digits, std::to_chars(digits, std::end(digits), value).ptr);
  }

  void write(Why why) {
    constexpr std::string_view kNames[] = {"supposed", "cell", "peer", "house", "clue", "trial"};
    write(kNames[static_cast<int>(why)]);
  }

  void write(Marks marks) { write_array(std::array<long long, 2>{marks.cell, marks.values}); }

  template <class Item>
  void write(const std::vector<Item>& items) {
    write_array(items);
  }

  template <class Item>
  void write(const std::optional<Item>& item) {
    item ? write(*item) : void(text += "null");
  }

  void write(const Proof& proof) {
    std::visit([&](const auto& shape) { write_object(shape, shape.kName); }, proof);
  }

  template <class Record>
    requires requires { Record::kFieldNames; }
  void write(const Record& record) {
    write_object(record, nullptr);
  }

  void write_array(const auto& items) {
    text += '[';
    for (const auto& item : items) write(item), text += ',';
    close(']');
  }

  void write_object(const auto& record, const char* type) {
    text += '{';
    if (type) write_field("type", std::string_view(type));
    std::string_view names = record.kFieldNames;
    const auto write_next = [&](const auto& value) {
      const auto start = names.find_first_not_of(' '), end = names.find(',');
      write_field(names.substr(start, end - start), value);
      names.remove_prefix(end + 1);
    };
    std::apply([&](const auto&... values) { (write_next(values), ...); }, record.fields());
    close('}');
  }

  void write_field(std::string_view name, const auto& value) {
    write(name);
    text += ':';
    write(value);
    text += ',';
  }

  void close(char bracket) {
    if (text.back() == ',') text.pop_back();
    text += bracket;
  }
};

}  // namespace

std::string to_json(const std::vector<Step>& steps) {
  JsonWriter writer;
  writer.write(steps);
  return std::move(writer.text);
}

}  // namespace gridwright::logic
