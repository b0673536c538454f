#include "classic/minimal.hpp"

#include <numeric>
#include <optional>
#include <utility>

#include "classic/search.hpp"
#include "common/random.hpp"

namespace gridwright::classic {
namespace {

constexpr std::array<int, 3> houses_of(int cell) {
  return {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
}

// Makes one puzzle, as a series of searches for a single solution. The first fills the grid. Each
// later one asks whether a clue's cell could hold another digit, and if not the clue goes. A clue
// that is needed stays needed as others go, so one pass leaves the puzzle minimal.
class Maker {
 public:
  Maker(std::uint64_t seed, const Orbits& orbits, int floor, Made& made)
      : random_(seed), orbits_(orbits), floor_(floor), made_(made), order_(orbits.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    random_.shuffle(order_);
    given_.fill(kAllDigits);
  }

  // The next grid to search, or false once the puzzle is made.
  bool ask(Grid& grid) {
    answered_ = false;
    if (!filled_) {
      sow(grid);
      return true;
    }
    while (turn_ < order_.size()) {
      if (taken_ == orbit().size() || (taken_ == 0 && clues_ - std::ssize(orbit()) < floor_)) {
        next_orbit();
        continue;
      }
      const int cell = orbit()[taken_++];
      const auto [row, column, box] = houses_of(cell);
      const auto rivals =
          static_cast<Mask>(kAllDigits & ~(given_[row] | given_[column] | given_[box]));
      toggle(cell);
      if (!rivals) continue;
      grid = made_.puzzle;
      grid[cell] = rivals;
      return true;
    }
    return false;
  }

  Mask guess(int cell, Mask candidates) {
    if (filled_) {
      // A second solution tends to share most of the first.
      const Mask known = candidates & made_.solution[cell];
      return known ? known : lowest(candidates);
    }
    for (auto skip = random_.below(std::popcount(candidates)); skip > 0; --skip) {
      candidates ^= lowest(candidates);
    }
    return lowest(candidates);
  }

  void solved(const Lanes& lanes, int lane) {
    answered_ = true;
    if (!filled_) get(lanes, lane, made_.solution);
  }

  void end(bool gave_up) {
    if (!filled_) {
      filled_ = answered_;
      made_.puzzle = made_.solution;
    } else if (answered_ || gave_up) {
      while (taken_ > 0) toggle(orbit()[--taken_]);
      next_orbit();
    }
  }

 private:
  // The boxes of a diagonal share no line, so any digits will do in them.
  void sow(Grid& grid) {
    grid.fill(kAllDigits);
    std::array<int, 3> stacks{0, 1, 2};
    random_.shuffle(stacks);
    for (int band = 0; band < 3; ++band) {
      std::array<Mask, 9> digits{1, 2, 4, 8, 16, 32, 64, 128, 256};
      random_.shuffle(digits);
      for (int place = 0; place < 9; ++place) {
        grid[27 * band + 3 * stacks[band] + place / 3 * 9 + place % 3] = digits[place];
      }
    }
  }

  // Takes a clue away, or puts it back.
  void toggle(int cell) {
    const bool was_given = made_.puzzle[cell] != kAllDigits;
    made_.puzzle[cell] = was_given ? kAllDigits : made_.solution[cell];
    clues_ += was_given ? -1 : 1;
    for (const int house : houses_of(cell)) given_[house] ^= made_.solution[cell];
  }

  const std::vector<int>& orbit() const { return orbits_[order_[turn_]]; }

  void next_orbit() {
    ++turn_;
    taken_ = 0;
  }

  Random random_;
  const Orbits& orbits_;
  int floor_;
  Made& made_;
  std::vector<int> order_;
  std::array<Mask, 27> given_;  // the clues of each house
  std::size_t turn_ = 0;        // the orbit on trial, as a place in order_
  std::size_t taken_ = 0;       // how many of its clues are out
  int clues_ = kCells;
  bool filled_ = false;
  bool answered_ = false;
};

}  // namespace

std::vector<Made> minimal(const Path& path, const std::vector<std::uint64_t>& seeds,
                          const Orbits& orbits, int floor, StopToken& stop) {
  struct {
    const std::vector<std::uint64_t>& seeds;
    const Orbits& orbits;
    int floor;
    std::vector<Made> made;
    std::size_t begun = 0;
    std::array<std::optional<Maker>, kLanes> makers{};

    bool start(int lane, Grid& grid) {
      auto& maker = makers[lane];
      while (!maker || !maker->ask(grid)) {
        if (begun == seeds.size()) return false;
        maker.emplace(seeds[begun], orbits, floor, made[begun]);
        ++begun;
      }
      return true;
    }
    Mask guess(int lane, int cell, Mask candidates) {
      return makers[lane]->guess(cell, candidates);
    }
    bool solved(int lane, const Lanes& lanes) {
      makers[lane]->solved(lanes, lane);
      return false;
    }
    void end(int lane, bool gave_up) { makers[lane]->end(gave_up); }
  } jobs{seeds, orbits, floor, std::vector<Made>(seeds.size())};
  search(path, jobs, stop);
  return std::move(jobs.made);
}

}  // namespace gridwright::classic
