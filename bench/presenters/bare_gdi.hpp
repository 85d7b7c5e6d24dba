#pragma once

#include <functional>

#include <softblit/core.hpp>

namespace softblit::bench {

enum class GdiCall { set_dibits_to_device, bit_blt };

/// A function that sends the whole of `frame` to the open gdi presenter's window with that one
/// call. Its device contexts and headers are made beforehand. Only Windows has it.
std::function<void()> bare_gdi(GdiCall call, const View& frame);

}  // namespace softblit::bench
