// Distinct cells with one symmetric relation between every two, as on a renban line, hold one of a
// few sets of digits. As a cage of those sets they also show which digits they cannot do without.
#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"

namespace gridwright::search {

// The sets of `size` digits in which the table allows each with every other. False if the table is
// not symmetric, or there are more sets than a variable can number.
bool find_cliques(const Table& table, Mask digits, int size, std::vector<Mask>& sets);

// True only if the machine accepts the digits in every order, and so adds nothing to the cage.
bool accepts_every_order(const Layers& layers, Mask digits);

}  // namespace gridwright::search
