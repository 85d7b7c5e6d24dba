#pragma once

#include <memory>
#include <span>
#include <vector>

#include "frame/bins.hpp"
#include "frame/tile_painter.hpp"
#include "frame/workers.hpp"
#include "frame/z_order.hpp"

namespace softblit::detail {

/// Decides how a frame's commands are best drawn, and has them drawn. Renderer and BackBuffer are
/// both this.
class Compositor {
 public:
  explicit Compositor(const RendererOptions& options);

  /// The recording's commands in the order of drawing, valid until the next call.
  std::span<const Command> order(const Recording& recording) { return order_.of(recording); }

  /// `origin` is where `dst` lies among the commands. If there is a `region`, only that is drawn,
  /// on zeroed pixels; if a command reads `dst`, the region has to be all of it.
  FrameStats draw(const MutView& dst, Point origin, std::span<const Command> commands,
                  std::span<const Stamp> stamps, const Region* region = nullptr);

 private:
  /// Draws commands of which none reads the destination.
  void draw_independent(const Frame& frame, std::span<const Command> commands,
                        const Region* region);
  void draw_in_tiles(const Frame& frame, std::span<const Command> commands, const Region* region,
                     bool from_zero, std::size_t threads);

  Culling culling_;
  std::size_t threads_;
  ZOrder order_;
  std::vector<Opacity> opacities_;
  Bins bins_;
  /// One for each thread that has ever been wanted, the caller's first.
  std::vector<std::unique_ptr<TilePainter>> painters_;
  Workers workers_;
};

/// Whether a stamp's source shares memory with `dst`.
bool reads(const Stamp& stamp, const View& dst);

}  // namespace softblit::detail
