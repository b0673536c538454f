// The spellings of a line that the kernel reads for itself. It takes only what the general reader
// is sure to read the same way, and leaves it the rest.
#pragma once

#include <string_view>

#include "classic/grid.hpp"

namespace gridwright::classic {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::size_t kLongestId = 40;

inline bool is_space(char c) { return c == ' ' || c == '\t'; }
inline bool is_separator(char c) { return is_space(c) || c == ',' || c == ';' || c == ':'; }
inline bool is_hex(char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'); }
inline bool is_printable(char c) { return c == '\t' || (c >= ' ' && c <= '~'); }
inline bool is_line_end(char c) { return c == '\n' || c == '\r'; }

// Moves past the characters that pass the test, and tells how many they were.
template <class Test>
std::size_t skip(std::string_view& text, Test test) {
  std::size_t length = 0;
  while (length < text.size() && test(text[length])) ++length;
  text.remove_prefix(length);
  return length;
}

// The general reader warns of a 0 among other blanks, which might be meant as a digit.
inline bool is_grid(Mask marks) { return !(marks & kNotACell) && marks != (kZero | kDot); }

// Moves past an id, if there is one, and the puzzle. Gives the puzzle's 81 characters, or nothing.
inline std::string_view take_cells(std::string_view& text, Grid& grid) {
  if (!is_grid(parse(text, grid))) {
    const std::size_t id = skip(text, is_hex);
    if (id == 0 || id > kLongestId) return {};
    if (skip(text, is_separator) != 1 || !is_grid(parse(text, grid))) return {};
  }
  const std::string_view cells = text.substr(0, kCells);
  text.remove_prefix(kCells);
  return cells;
}

// Moves past a full grid that keeps the givens, as data sets put beside each puzzle.
inline void skip_solution(std::string_view& text, const Grid& puzzle) {
  Grid solution;
  if (parse(text.substr(1), solution) != 0) return;
  Mask against = 0;
  for (int cell = 0; cell < kCells; ++cell) against |= solution[cell] & ~puzzle[cell];
  if (!against) text.remove_prefix(1 + kCells);
}

// Moves past what follows the puzzle, and tells whether it leaves the puzzle as it is. A rating or
// a comment does, if it is too short to hold another grid.
inline bool skip_remarks(std::string_view& text, const Grid& puzzle) {
  const auto ended = [&] { return text.empty() || is_line_end(text.front()); };
  if (!ended() && is_separator(text.front())) skip_solution(text, puzzle);
  if (ended()) return true;
  return is_separator(text.front()) && skip(text, is_printable) < kCells && ended();
}

struct Line {
  enum Kind { kBlank, kPuzzle, kOther };
  Kind kind;
  std::string_view text;  // of a puzzle, its cells alone
};

// Takes the first line off the source. A line ends with LF, CR LF or CR.
inline Line take_line(std::string_view& source, Grid& grid) {
  const std::string_view whole = source;
  if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
  Line line{Line::kOther, {}};
  if (skip(source, is_space) < kCells) {
    if (source.empty() || is_line_end(source.front())) {
      line.kind = Line::kBlank;
    } else if (line.text = take_cells(source, grid); !line.text.empty()) {
      if (skip_remarks(source, grid)) line.kind = Line::kPuzzle;
    }
  }
  skip(source, [](char c) { return !is_line_end(c); });
  if (line.kind == Line::kOther) line.text = whole.substr(0, whole.size() - source.size());
  if (!source.empty()) source.remove_prefix(source.starts_with("\r\n") ? 2 : 1);
  return line;
}

}  // namespace gridwright::classic
