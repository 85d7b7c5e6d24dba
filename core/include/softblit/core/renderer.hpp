#pragma once

#include <cstdint>
#include <memory>

#include <softblit/core/draw_list.hpp>

namespace softblit {

namespace detail {
class Compositor;
}

/// Whether to leave out what later opaque draws cover. The picture is the same either way.
enum class Culling {
  automatic,  ///< In the parts of a frame where that saves time.
  always,
  never,
};

struct RendererOptions {
  /// How many threads draw, the caller's included. 0 is one per core. The others start with the
  /// first frame that is large enough to share.
  int threads = 0;
  Culling culling = Culling::automatic;
};

/// What one frame took. A draw counts as the pixels of its bounding box.
struct FrameStats {
  std::uint64_t commands = 0;
  /// The sum over all draws, so a pixel may count many times.
  std::uint64_t pixels_drawn = 0;
  /// Left out because they were covered.
  std::uint64_t pixels_culled = 0;
  /// The area that was open to drawing: for a BackBuffer, what changed.
  std::uint64_t pixels_repainted = 0;
};

/// Draws lists a cache-sized tile at a time, on several threads. Keep it from frame to frame, and
/// call it from one thread at a time.
class Renderer {
 public:
  static constexpr int max_threads = 1024;

  /// Throws Error unless `options.threads` is from 0 to max_threads.
  explicit Renderer(const RendererOptions& options = {});
  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  /// Gives the pixels that making the list's calls one by one, in z order, would.
  FrameStats render(const MutView& dst, const DrawList& list);

  /// Draws the part of the frame that has its top left corner at `origin` and the size of `dst`.
  /// Strips that are drawn this way equal the whole frame, dither included.
  FrameStats render(const MutView& dst, const DrawList& list, Point origin);

 private:
  std::unique_ptr<detail::Compositor> compositor_;
};

}  // namespace softblit
