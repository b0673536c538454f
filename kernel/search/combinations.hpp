#pragma once

#include <vector>

#include "common/mask.hpp"

namespace gridwright::search {

// The sets of `size` digits with this total. False if there are more than a variable can number.
bool find_combinations(Mask digits, int size, std::int64_t total, std::vector<Mask>& sets);

}  // namespace gridwright::search
