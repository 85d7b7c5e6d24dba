#include "frame/compositor.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <softblit/core/error.hpp>

#include "draw/overlap.hpp"
#include "frame/reuse.hpp"

namespace softblit::detail {
namespace {

// Work is counted in pixels.
constexpr std::uint64_t work_per_command = 150;
/// Less than this is done before a sleeping thread has woken.
constexpr std::uint64_t work_per_thread = 250'000;

/// A frame of up to this many bytes stays in a core's own cache without being cut up.
constexpr std::int64_t cached_bytes = 512 << 10;

std::size_t thread_count(int asked) {
  if (asked < 0 || asked > Renderer::max_threads) {
    throw Error("threads is " + std::to_string(asked) + ": it must be from 0 to " +
                std::to_string(Renderer::max_threads));
  }
  return asked > 0 ? asked : std::max(std::thread::hardware_concurrency(), 1U);
}

/// Whether pixels are drawn over often enough for tiles to help one thread: by keeping them in the
/// cache, or else by culling.
bool gains_from_tiles(const View& dst, std::uint64_t pixels) {
  const std::int64_t area = area_of(dst.bounds());
  const bool cached = area * bytes_per_pixel(dst.format()) <= cached_bytes;
  return static_cast<std::int64_t>(pixels) > (cached ? 3 * area : area + area / 4);
}

std::uint64_t pixels_in(const Region& region) {
  std::uint64_t pixels = 0;
  for (const Patches& tile : region.tiles()) {
    for (const Rect patch : tile.rects()) {
      pixels += area_of(patch);
    }
  }
  return pixels;
}

}  // namespace

bool reads(const Stamp& stamp, const View& dst) {
  return may_overlap(stamp.view, dst);
}

Compositor::Compositor(const RendererOptions& options)
    : culling_(options.culling), threads_(thread_count(options.threads)) {
  painters_.push_back(std::make_unique<TilePainter>());
}

FrameStats Compositor::draw(const MutView& dst, Point origin, std::span<const Command> commands,
                            std::span<const Stamp> stamps, const Region* region) {
  FrameStats stats = {.commands = commands.size()};
  stats.pixels_repainted = region != nullptr ? pixels_in(*region) : area_of(dst.bounds());
  const Rect window = {origin.x, origin.y, dst.width(), dst.height()};
  if (stats.pixels_repainted == 0 || intersect(window, everywhere).empty()) {
    return stats;
  }
  resize_with_room(opacities_, stamps.size());
  std::ranges::transform(stamps, opacities_.begin(),
                         [&](const Stamp& stamp) { return Opacity(stamp, dst); });
  const Frame frame = {dst, window, stamps, opacities_, culling_};
  for (const auto& painter : painters_) {
    painter->start(frame);
  }

  // A command that reads the destination waits for all before it, and goes alone.
  if (std::ranges::any_of(stamps, [&](const Stamp& stamp) { return reads(stamp, dst); })) {
    const auto must_wait = [&](const Command& command) {
      return reads(stamps[command.stamp], dst);
    };
    for (auto next = commands.begin();
         (next = std::ranges::find_if(commands, must_wait)) != commands.end();) {
      draw_independent(frame, {commands.begin(), next}, std::exchange(region, nullptr));
      painters_[0]->draw_in_turn({next, next + 1});
      commands = {next + 1, commands.end()};
    }
  }
  draw_independent(frame, commands, region);

  for (const auto& painter : painters_) {
    stats.pixels_drawn += painter->pixels_drawn();
    stats.pixels_culled += painter->pixels_culled();
  }
  return stats;
}

void Compositor::draw_independent(const Frame& frame, std::span<const Command> commands,
                                  const Region* region) {
  const double share = region == nullptr ? 1
                                         : static_cast<double>(pixels_in(*region)) /
                                               static_cast<double>(area_of(frame.window));
  for (bool from_zero = region != nullptr; from_zero || !commands.empty(); from_zero = false) {
    const Bins::Tally tally = bins_.count(commands, frame.window);
    const auto work = static_cast<double>(tally.pixels + tally.entries * work_per_command) * share;
    const std::size_t threads =
        std::clamp<std::size_t>(static_cast<std::size_t>(work / work_per_thread), 1,
                                std::min(threads_, TileGrid(frame.window.size()).count()));
    const std::span<const Command> batch = commands.first(tally.commands);
    if (threads > 1 || region != nullptr || culling_ == Culling::always ||
        gains_from_tiles(frame.dst, tally.pixels)) {
      draw_in_tiles(frame, batch, region, from_zero, threads);
    } else {
      painters_[0]->draw_in_turn(batch);
    }
    commands = commands.subspan(tally.commands);
  }
}

void Compositor::draw_in_tiles(const Frame& frame, std::span<const Command> commands,
                               const Region* region, bool from_zero, std::size_t threads) {
  const TileGrid grid(frame.window.size());
  bins_.fill();
  while (painters_.size() < threads) {
    painters_.emplace_back(std::make_unique<TilePainter>())->start(frame);
  }
  // Any thread may get the fullest tile.
  std::size_t fullest = 0;
  for (std::size_t tile = 0; tile < grid.count(); ++tile) {
    fullest = std::max(fullest, bins_.of(tile).size());
  }
  for (std::size_t thread = 0; thread < threads; ++thread) {
    painters_[thread]->reserve(fullest);
  }

  const auto paint_tile = [&](std::size_t worker, std::size_t tile) {
    TilePainter& painter = *painters_[worker];
    if (region == nullptr) {
      painter.paint(moved(grid.tile(tile), frame.window.position()), commands, bins_.of(tile),
                    false);
    } else if (const Patches& patches = region->tiles()[tile]; !patches.empty()) {
      painter.repaint(grid.tile(tile), patches.rects(), commands, bins_.of(tile), from_zero);
    }
  };
  // A std::function that holds only a reference never allocates.
  workers_.run(threads - 1, grid.count(), std::ref(paint_tile));
}

}  // namespace softblit::detail
