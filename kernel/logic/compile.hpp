#pragma once

#include "logic/model.hpp"
#include "model/model.hpp"

namespace gridwright::logic {

// The finders' tables for a model, which must outlive them unchanged. Groups are numbered as the
// Distincts are, and clues in the order: restrictions, pairs, sums, automata, connections.
Model compile(const gridwright::Model& source);

}  // namespace gridwright::logic
