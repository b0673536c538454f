#pragma once

#include <vector>

#include "classic/lanes.hpp"

namespace gridwright::classic {

// The paths that this processor can run, fastest first.
std::vector<const Path*> usable_paths();

}  // namespace gridwright::classic
