#pragma once

#include <span>

#include "outcome.hpp"

namespace softblit::bench {

/// Writes an SVG chart of softblit's speed over the fastest peer's, or over the floor's if there
/// were no peers. Throws Error if there was neither, or if the file cannot be written.
void write_chart(const std::string& path, std::span<const Outcome> outcomes);

}  // namespace softblit::bench
