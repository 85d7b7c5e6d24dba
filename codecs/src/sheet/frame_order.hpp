#pragma once

#include <string>
#include <vector>

namespace softblit::detail {

/// Sorts names that differ only in one number by that number, and leaves any others as they are.
///
/// Tags count frames in the order of a JSON object's keys, which other tools feel free to change:
/// sorting them puts "hero 10" before "hero 2".
void restore_numbered_order(std::vector<std::string>& names);

}  // namespace softblit::detail
