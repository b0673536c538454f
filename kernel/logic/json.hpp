#pragma once

#include <string>
#include <vector>

#include "logic/findings.hpp"

namespace gridwright::logic {

// An array of objects with the structs' own field names. A proof also has its struct's as "type".
std::string to_json(const std::vector<Step>& steps);

}  // namespace gridwright::logic
