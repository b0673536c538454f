#include "classic/lines.hpp"

#include "classic/search.hpp"
#include "classic/spelling.hpp"

namespace gridwright::classic {
namespace {

// Lanes end in any order, so answers wait here until the block is done.
struct Entry {
  Line line;
  std::size_t number;
  int count = 0;
  bool settled = false;
  char solution[kCells];

  Entry(Line line, std::size_t number) : line(line), number(number) {}
};

struct LineJobs {
  std::string_view unread;
  int limit;
  std::size_t lines = 0;
  std::vector<Entry> entries{};
  std::size_t entry_of[kLanes]{};

  bool start(int lane, Grid& grid) {
    while (!unread.empty()) {
      const Line line = take_line(unread, grid);
      if (line.kind != Line::kBlank) entries.emplace_back(line, lines);
      ++lines;
      if (line.kind == Line::kPuzzle) {
        entry_of[lane] = entries.size() - 1;
        return true;
      }
    }
    return false;
  }

  Mask guess(int, int, Mask candidates) { return lowest(candidates); }

  bool solved(int lane, const Lanes& lanes) {
    Entry& entry = entries[entry_of[lane]];
    if (entry.count == 0) {
      GRIDWRIGHT_UNROLL
      for (int cell = 0; cell < kCells; ++cell) {
        entry.solution[cell] = kCharacterOfMask[lanes.cells[cell][lane]];
      }
    }
    return ++entry.count < limit;
  }

  void end(int lane, bool gave_up) { entries[entry_of[lane]].settled = !gave_up; }
};

}  // namespace

Block solve_lines(const Path& path, std::string_view source, bool first, StopToken& stop) {
  LineJobs jobs{source, first ? 1 : 2};
  jobs.entries.reserve(source.size() / kCells + 1);
  search(path, jobs, stop);
  // After a stop, the lines not reached become leftovers.
  for (Grid unused; jobs.start(0, unused);) continue;

  Block block;
  block.lines = jobs.lines;
  block.text.reserve(source.size() + 1);
  for (const Entry& entry : jobs.entries) {
    if (!entry.settled) {
      block.leftovers.push_back(
          {block.text.size(), entry.number, entry.line.text, entry.line.kind == Line::kPuzzle});
    } else if (entry.count == 0) {
      block.text += "none\n";
      block.any_unsolvable = true;
    } else {
      block.text.append(entry.solution, kCells);
      if (entry.count > 1) block.text += " multiple";
      block.text += '\n';
    }
  }
  block.puzzles = jobs.entries.size() - block.leftovers.size();
  return block;
}

}  // namespace gridwright::classic
