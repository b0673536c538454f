// A list for each variable, all in one block of memory.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "common/mask.hpp"

namespace gridwright::search {

template <class Item>
class Lists {
 public:
  // Either add items in any order and then `sort`...
  void add(Var var, Item item) {
    if (unsorted_.empty()) unsorted_.reserve(512);
    unsorted_.emplace_back(var, item);
  }

  void sort(int variables) {
    starts_.assign(variables + 2, 0);
    for (const auto& entry : unsorted_) ++starts_[entry.first + 2];
    for (int var = 2; var < variables + 2; ++var) starts_[var] += starts_[var - 1];
    items.resize(unsorted_.size());
    for (const auto& [var, item] : unsorted_) items[starts_[var + 1]++] = item;
    unsorted_ = {};
  }

  // ...or write each variable's into `items` in turn, and `close` its list where it ends.
  void close(int end) { starts_.push_back(end); }
  void close_empty() { close(starts_.back()); }

  std::span<const Item> operator[](Var var) const {
    return {items.data() + starts_[var], items.data() + starts_[var + 1]};
  }

  std::vector<Item> items;

 private:
  std::vector<int> starts_{0};
  std::vector<std::pair<Var, Item>> unsorted_;
};

}  // namespace gridwright::search
