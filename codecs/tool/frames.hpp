#pragma once

#include <softblit/codecs.hpp>

namespace softblit::tool {

/// One frame of a file, counted from 0. Throws Error if it has too few.
Surface load_frame(const std::filesystem::path& path, int index, const LoadOptions& options);

}  // namespace softblit::tool
