#pragma once

#include <softblit/core/view.hpp>

namespace softblit::detail {

/// Copies `source` onto an index8 or 565 `dst` of the same size, with Floyd-Steinberg error
/// diffusion. A colour that `dst` holds exactly stays as it is.
void diffuse(const MutView& dst, const View& source);

}  // namespace softblit::detail
