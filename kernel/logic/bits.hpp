#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace gridwright::logic {

// A set of values, or of positions within a group.
using Mask = std::uint32_t;
inline constexpr int kValues = 32;

constexpr Mask bit(int value) { return Mask{1} << value; }
constexpr int lowest(Mask mask) { return std::countr_zero(mask); }
constexpr int highest(Mask mask) { return 31 - std::countl_zero(mask); }
constexpr bool several(Mask mask) { return (mask & (mask - 1)) != 0; }
constexpr bool single(Mask mask) { return mask && !several(mask); }
constexpr bool exactly_two(Mask mask) { return single(mask & (mask - 1)); }

// std::popcount is a library call where the instruction cannot be assumed.
constexpr int count(Mask mask) {
  mask -= mask >> 1 & 0x55555555;
  mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
  return static_cast<int>(((mask + (mask >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

// for (int value : each(mask))
struct each {
  Mask left;
  explicit each(Mask mask) : left(mask) {}
  each begin() const { return *this; }
  each end() const { return each(0); }
  bool operator!=(const each& other) const { return left != other.left; }
  int operator*() const { return lowest(left); }
  void operator++() { left &= left - 1; }
};

template <class Items>
int length(const Items& items) {
  return static_cast<int>(items.size());
}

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

  bool within(const Cells& other) const {
    for (int i = 0; i < used_; ++i) {
      if (words_[i] & ~other.words_[i]) return false;
    }
    return true;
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
