// The page of --report. It holds its own pictures, and has no script.
#pragma once

#include "diff/outcome.hpp"

namespace softblit::tool {

/// The HTML for one picture, or for the gap where it would be if `picture` is empty.
/// A large picture is shown shrunk, where a few pixels vanish, so `marked` gets a frame.
std::string report_figure(std::string_view caption, const View& picture, Rect marked = {});

void write_report(const DiffRequest& request, const Outcomes& outcomes);

}  // namespace softblit::tool
