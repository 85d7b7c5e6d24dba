// The pictures that the benchmarks of files store.
#pragma once

#include <softblit/core.hpp>

namespace softblit::bench {

/// Like a screenshot: panels, buttons and text. It compresses well.
Surface make_screenshot(Size size, Format format);

/// Like a photograph: smooth colours under a fine grain. It compresses badly.
Surface make_photo(Size size, Format format);

}  // namespace softblit::bench
