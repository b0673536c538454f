// The spellings of a line that the kernel reads for itself. It takes only what the general reader
// is sure to read the same way, and leaves it the rest.
#pragma once

#include <algorithm>
#include <string_view>

#include "classic/grid.hpp"

namespace gridwright::classic {

// Longer lines are left to the general reader, which knows the limits.
constexpr std::size_t kLongestLine = 1024;

inline bool is_space(char c) { return c == ' ' || c == '\t'; }
inline bool is_line_end(char c) { return c == '\n' || c == '\r'; }

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

// Whether what follows the 81 cells is nothing, a rating or a comment.
inline bool is_remark(std::string_view rest) {
  if (rest.empty()) return true;
  if (!is_space(rest.front())) return false;
  rest = trimmed(rest);
  if (rest.empty()) return true;
  if (rest.front() == '#') {
    return std::all_of(rest.begin(), rest.end(), [](char c) { return c >= ' ' && c <= '~'; });
  }
  return rest.size() <= 8 && rest.find_first_not_of("0123456789.") == rest.npos;
}

struct Line {
  enum Kind { kBlank, kPuzzle, kOther };
  Kind kind;
  std::string_view text;
};

// Takes the first line off the source. A line ends with LF, CR LF or CR.
inline Line take_line(std::string_view& source, Grid& grid) {
  std::size_t indent = 0;
  while (indent < source.size() && is_space(source[indent])) ++indent;
  const bool has_cells = parse(source.substr(indent), grid);
  const std::size_t rest = indent + (has_cells ? kCells : 0);
  std::size_t end = rest;
  while (end < source.size() && !is_line_end(source[end])) ++end;

  const std::string_view text = source.substr(0, end);
  source.remove_prefix(end);
  if (!source.empty()) source.remove_prefix(source.starts_with("\r\n") ? 2 : 1);
  if (end > kLongestLine) return {Line::kOther, text};
  if (end == indent) return {Line::kBlank, text};
  return {has_cells && is_remark(text.substr(rest)) ? Line::kPuzzle : Line::kOther, text};
}

}  // namespace gridwright::classic
