#include <softblit/core/renderer.hpp>

#include "frame/compositor.hpp"

namespace softblit {

using namespace detail;

namespace {

FrameStats draw_list(Compositor& compositor, const MutView& dst, const DrawList& list,
                     Point origin) {
  const Recording& recording = list.recording();
  return compositor.draw(dst, origin, compositor.order(recording), recording.stamps().all());
}

}  // namespace

Renderer::Renderer(const RendererOptions& options)
    : compositor_(std::make_unique<Compositor>(options)) {}

Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

FrameStats Renderer::render(const MutView& dst, const DrawList& list) {
  return draw_list(*compositor_, dst, list, {0, 0});
}

FrameStats Renderer::render(const MutView& dst, const DrawList& list, Point origin) {
  return draw_list(*compositor_, dst.with_origin(origin), list, origin);
}

}  // namespace softblit
