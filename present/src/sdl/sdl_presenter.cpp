#include <algorithm>
#include <cstdlib>
#include <string>
#include <thread>
#include <utility>

#include <softblit/core/error.hpp>
#include <softblit/core/transform.hpp>

#include "input/characters.hpp"
#include "presenter/built_in.hpp"
#include "presenter/last_frame.hpp"
#include "sdl/events.hpp"

namespace softblit::detail {
namespace {

using namespace std::chrono_literals;

constexpr const char* owner_tag = "softblit";

/// SDL's video, on a display that someone can see.
class Video {
 public:
  Video() {
#if !defined(__APPLE__) && !defined(_WIN32)
    // SDL would go on to try drivers that take over the machine's own screen, or show nothing.
    const auto is_set = [](const char* name) {
      const char* value = std::getenv(name);
      return value != nullptr && *value != '\0';
    };
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("SDL_VIDEODRIVER")) {
      throw Error("there is no display");
    }
    suggest(SDL_HINT_VIDEODRIVER, "x11,wayland");
#endif
    suggest(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    suggest(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    suggest(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    suggest(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
      throw Error("the display cannot be used: " + std::string(SDL_GetError()));
    }
    // X11 takes pixels from shared memory, and needs no OpenGL in between.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
      suggest(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
  }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }

 private:
  /// What the program or its environment has chosen stands.
  static void suggest(const char* hint, const char* value) {
    SDL_SetHintWithPriority(hint, value, SDL_HINT_DEFAULT);
  }
};

using Window = std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)>;

/// At a smaller scale, if it must be to fit the screen.
Window make_window(const PresenterOptions& options) {
  int scale = options.scale;
  if (SDL_Rect room; !options.follow_window && SDL_GetDisplayUsableBounds(0, &room) == 0) {
    scale = std::min(scale, largest_scale(options.size, {room.w, room.h}));
  }
  SDL_Window* window = SDL_CreateWindow(
      plain_text(options.title).c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
      options.size.w * scale, options.size.h * scale,
      SDL_WINDOW_RESIZABLE | (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
  if (window == nullptr) {
    throw Error("no window could be made: " + std::string(SDL_GetError()));
  }
  return {window, SDL_DestroyWindow};
}

Format format_of(const SDL_Surface& surface) {
  switch (surface.format->format) {
    case SDL_PIXELFORMAT_XRGB8888:
    case SDL_PIXELFORMAT_ARGB8888:
      return Format::bgrx32;
    case SDL_PIXELFORMAT_XBGR8888:
    case SDL_PIXELFORMAT_ABGR8888:
      return Format::rgba32_premul;
    case SDL_PIXELFORMAT_RGB565:
      return Format::rgb565;
    default:
      throw Error("the display's pixel format is not supported: " +
                  std::string(SDL_GetPixelFormatName(surface.format->format)));
  }
}

class SdlPresenter final : public Presenter {
 public:
  explicit SdlPresenter(const PresenterOptions& options)
      : window_(make_window(options)),
        layout_(options.follow_window ? std::nullopt : std::optional(options.size), options.scale,
                window_pixels().size()),
        announced_size_(layout_.size()),
        last_frame_(options.borrow_frames) {
    SDL_SetWindowData(window_.get(), owner_tag, this);
  }

  std::string_view name() const override { return "sdl"; }
  Size size() const override { return announced_size_; }

  void set_title(std::string_view title) override {
    SDL_SetWindowTitle(window_.get(), plain_text(title).c_str());
  }

  void set_fullscreen(bool fullscreen) override {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }

 private:
  void show(const View& frame, std::span<const Rect> damage) override {
    const bool same_size = frame.size() == last_frame_.view().size();
    last_frame_.update(frame, damage);
    const MutView pixels = window_pixels();
    if (!same_size || pixels.size() != layout_.window()) {
      repaint();
      return;
    }
    updated_.clear();
    for (const Rect area : damage) {
      if (const Rect drawn = draw(pixels, frame, area); !drawn.empty()) {
        updated_.push_back({drawn.x, drawn.y, drawn.w, drawn.h});
      }
    }
    SDL_UpdateWindowSurfaceRects(window_.get(), updated_.data(), static_cast<int>(updated_.size()));
  }

  void collect(Duration timeout) override {
    // SDL waits in whole milliseconds, so the last fraction of one is slept.
    if (timeout >= 1ms) {
      SDL_WaitEventTimeout(nullptr, static_cast<int>(std::min<Duration>(timeout, 24h) / 1ms));
    } else {
      std::this_thread::sleep_for(timeout);
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      owner_of(event).handle(event);
    }
  }

  /// SDL has one queue for all windows. Every event that we handle, but for SDL_QUIT, has the ID of
  /// its window in the same place.
  SdlPresenter& owner_of(const SDL_Event& event) {
    SDL_Window* window = SDL_GetWindowFromID(event.window.windowID);
    void* owner = window != nullptr ? SDL_GetWindowData(window, owner_tag) : nullptr;
    return owner != nullptr ? *static_cast<SdlPresenter*>(owner) : *this;
  }

  void handle(const SDL_Event& event) {
    const View& frame = last_frame_.view();
    if (auto ours = translate(event, layout_.place(frame.empty() ? size() : frame.size()))) {
      post(std::move(*ours));
    }
    if (event.type != SDL_WINDOWEVENT) {
      return;
    }
    if (event.window.event == SDL_WINDOWEVENT_EXPOSED ||
        event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
      repaint();
    }
    const bool shown =
        (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
    if (std::exchange(shown_, shown) != shown) {
      post(Visibility{shown});
    }
  }

  void repaint() {
    const MutView pixels = window_pixels();
    layout_.set_window(pixels.size());
    if (std::exchange(announced_size_, layout_.size()) != layout_.size()) {
      post(Resize{size()});
    }
    const View& frame = last_frame_.view();
    for (const Rect border : layout_.borders(frame.size())) {
      fill(pixels, border, {0, 0, 0});
    }
    draw(pixels, frame, frame.bounds());
    SDL_UpdateWindowSurface(window_.get());
  }

  /// Returns the pixels of the window that it drew on.
  Rect draw(const MutView& pixels, const View& frame, Rect area) const {
    const Rect to = layout_.place(frame.size()).to_window(area);
    blit_scaled(pixels, to, frame.sub(area), {.blend = Blend::copy});
    return intersect(to, pixels.bounds());
  }

  /// Valid until the window's size changes.
  MutView window_pixels() const {
    SDL_Surface* surface = SDL_GetWindowSurface(window_.get());
    if (surface == nullptr) {
      throw Error("the window has no pixels to draw on: " + std::string(SDL_GetError()));
    }
    return {surface->pixels, {surface->w, surface->h}, surface->pitch, format_of(*surface)};
  }

  Video video_;
  Window window_;
  Layout layout_;
  Size announced_size_;
  LastFrame last_frame_;
  std::vector<SDL_Rect> updated_;
  bool shown_ = true;
};

}  // namespace

void check_sdl() {
  const Video trial;
}

std::unique_ptr<Presenter> open_sdl(const PresenterOptions& options) {
  return std::make_unique<SdlPresenter>(options);
}

}  // namespace softblit::detail
