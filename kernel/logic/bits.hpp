#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "common/mask.hpp"

namespace gridwright::logic {

// Here a Mask is a set of values, or of positions within a group.
constexpr bool single(Mask mask) { return mask && !several(mask); }
constexpr bool exactly_two(Mask mask) { return single(mask & (mask - 1)); }
constexpr int count(Mask mask) { return size_of(mask); }
constexpr Values each(Mask mask) { return {mask}; }
constexpr int length(const auto& items) { return count_of(items); }

// A set of cells. It works only on the words in use, so that a small board pays little.
class Cells {
 public:
  static constexpr int kCapacity = 1024;

  void add(int cell) {
    words_[cell / 64] |= std::uint64_t{1} << cell % 64;
    used_ = std::max(used_, cell / 64 + 1);
  }

  void drop(int cell) { words_[cell / 64] &= ~(std::uint64_t{1} << cell % 64); }
  bool has(int cell) const { return words_[cell / 64] >> cell % 64 & 1; }
  bool any() const { return meets(*this); }

  bool meets(const Cells& other) const {
    for (int i = 0; i < used_; ++i) {
      if (words_[i] & other.words_[i]) return true;
    }
    return false;
  }

  bool meets(const Cells& a, const Cells& b) const {
    for (int i = 0; i < used_; ++i) {
      if (words_[i] & a.words_[i] & b.words_[i]) return true;
    }
    return false;
  }

  bool has_all(const std::vector<int>& cells, Mask positions) const {
    while (positions && has(cells[lowest(positions)])) positions &= positions - 1;
    return !positions;
  }

  Cells& operator&=(const Cells& other) {
    for (int i = 0; i < used_; ++i) words_[i] &= other.words_[i];
    return *this;
  }

  Cells& operator|=(const Cells& other) {
    for (int i = 0; i < other.used_; ++i) words_[i] |= other.words_[i];
    used_ = std::max(used_, other.used_);
    return *this;
  }

  Cells operator&(const Cells& other) const {
    Cells both = *this;
    both &= other;
    return both;
  }

  template <class Visit>
  void visit(Visit visit) const {
    for (int i = 0; i < used_; ++i) {
      for (auto word = words_[i]; word; word &= word - 1) visit(i * 64 + std::countr_zero(word));
    }
  }

 private:
  std::array<std::uint64_t, kCapacity / 64> words_{};
  int used_ = 0;
};

}  // namespace gridwright::logic
