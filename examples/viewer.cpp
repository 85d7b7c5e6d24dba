// Shows an image, an animated GIF or an atlas on a chequerboard.
#include <algorithm>
#include <optional>
#include <sstream>

#include <softblit/codecs.hpp>
#include <softblit/present.hpp>

#include "support/app.hpp"

using namespace softblit;
using namespace std::chrono_literals;

namespace {

constexpr int bar_height = 28;

Sprite chequerboard() {
  Surface tile({16, 16}, Format::bgrx32);
  fill(tile, tile.bounds(), {112, 112, 112});
  fill(tile, {0, 0, 8, 8}, {152, 152, 152});
  fill(tile, {8, 8, 8, 8}, {152, 152, 152});
  return Sprite(tile);
}

class Viewer {
 public:
  Viewer(const SpriteSheet& sheet, std::optional<Color> key) : player_(sheet), key_(key) {}

  /// The closest look that shows all of the picture.
  void fit(Size window) {
    room_ = {window.w, window.h - bar_height};
    pan_ = {};
    zoom_ = most_zoom;
    while (zoom_ > -most_zoom && (area().w > room_.w || area().h > room_.h)) {
      --zoom_;
    }
  }

  void handle(const Event& event, const Presenter& presenter) {
    if (const auto* wheel = event.as<MouseWheel>()) {
      zoom_by((wheel->up > 0) - (wheel->up < 0));
    } else if (const auto* text = event.as<TextInput>()) {
      zoom_by((text->text == "+" || text->text == "=") - (text->text == "-"));
    } else if (const auto* move = event.as<MouseMove>()) {
      pan_ = presenter.held(MouseButton::left) ? move->at - grip_ : pan_;
    } else if (const auto* press = event.as<MouseDown>()) {
      grip_ = press->at - pan_;
      key_ = press->button == MouseButton::right ? pick(press->at) : key_;
    } else if (event.is_press(KeyCode::tab)) {
      const std::span<const SheetTag> tags = player_.sheet().tags();
      tag_ = (tag_ + 1) % (tags.size() + 1);
      player_.play(tag_ == 0 ? "" : tags[tag_ - 1].name);
    } else if (event.is_press(KeyCode::digit0) || event.is<Resize>()) {
      fit(presenter.size());
    }
  }

  void next_frame() { player_.advance(player_.frame().duration); }

  /// How long to show this frame, if another follows.
  std::optional<Duration> frame_time() const {
    const bool moves = player_.tag().frames.size() > 1 && !player_.finished();
    return moves ? std::optional(player_.frame().duration) : std::nullopt;
  }

  void draw(DrawList& list) const {
    list.fill({0, 0, room_.w, room_.h}, {44, 46, 54});
    list.blit_tiled(area(), {0, 0}, board_);
    draw_picture(list, key_ ? std::optional(Key::color(*key_)) : std::nullopt);

    std::ostringstream status;
    status << player_.frame().size << " at " << scaled(100) << "%   frame "
           << player_.frame_index() + 1 << " of " << player_.sheet().frames().size() << "   "
           << player_.tag().name;
    if (key_) {
      status << "   key " << *key_;
    }
    list.fill({0, room_.h, room_.w, bar_height}, {24, 25, 30});
    list.draw_text({6, room_.h + 3}, status.str());
    list.draw_text(
        {6, room_.h + 15},
        "wheel, + -: zoom   0: fit   drag: pan   right click: key colour   Tab: next tag",
        {.color = {150, 154, 170}});
  }

 private:
  static constexpr int most_zoom = 5;

  void zoom_by(int steps) {
    const int before = std::exchange(zoom_, std::clamp(zoom_ + steps, -most_zoom, most_zoom));
    const auto keep_middle = [&](int pan) { return zoom_ > before ? pan * 2 : pan / 2; };
    pan_ = zoom_ == before ? pan_ : Point{keep_middle(pan_.x), keep_middle(pan_.y)};
  }

  int scaled(int length) const {
    return std::max(zoom_ >= 0 ? length << zoom_ : length >> -zoom_, 1);
  }

  /// Where the whole frame goes.
  Rect area() const {
    const int w = scaled(player_.frame().size.w);
    const int h = scaled(player_.frame().size.h);
    return {(room_.w - w) / 2 + pan_.x, (room_.h - h) / 2 + pan_.y, w, h};
  }

  void draw_picture(DrawList& list, std::optional<Key> key) const {
    const SheetFrame& frame = player_.frame();
    list.blit_scaled(frame.sprite_area(area()), frame.sprite,
                     {.key = key, .filter = zoom_ < 0 ? Filter::bilinear : Filter::nearest});
  }

  /// The colour at that point of the window, if the picture is opaque there and not keyed already.
  std::optional<Color> pick(Point at) const {
    DrawList list;
    draw_picture(list, std::nullopt);
    Surface dot({1, 1}, Format::bgra32);
    Renderer().render(dot, list, at);
    const Color color = dot.pixel({0, 0});
    return color.a == 255 && color != key_ ? std::optional(color) : std::nullopt;
  }

  Player player_;
  std::size_t tag_ = 0;
  std::optional<Color> key_;
  Sprite board_ = chequerboard();
  Size room_;
  /// The picture is two to the power of this times its size.
  int zoom_ = 0;
  Point pan_;
  Point grip_;
};

void play(example::App& app) {
  const std::optional<std::string> key = app.option("--key");
  const std::vector<std::filesystem::path> files = app.files();
  if (files.size() != 1) {
    throw Error("name one image, GIF or atlas to show");
  }
  Viewer viewer(load_sheet(files[0]), key ? std::optional(parse_color(*key)) : std::nullopt);

  const std::u8string name = files[0].filename().u8string();
  Presenter& presenter = app.open({.title = {name.begin(), name.end()}, .follow_window = true});
  viewer.fit(presenter.size());

  // It sleeps until there is input, or until the frame's time is up.
  OnDemandLoop loop(presenter);
  std::optional<OnDemandLoop::Timer> timer;
  loop.on_event = [&](const Event& event) {
    if (event.is_press(KeyCode::escape)) {
      loop.stop();
    }
    viewer.handle(event, presenter);
  };

  BackBuffer buffer(presenter.size(), Format::bgrx32);
  DrawList list;
  loop.on_draw = [&] {
    if (const std::optional<Duration> time = viewer.frame_time(); time && !timer) {
      timer = loop.after(*time, [&] {
        viewer.next_frame();
        timer.reset();
      });
    }
    list.clear();
    viewer.draw(list);
    buffer.resize(presenter.size());
    presenter.present(buffer.view(), buffer.update(list));
  };
  loop.run();
}

}  // namespace

int main(int argc, char** argv) {
  const example::About about = {.name = "viewer",
                                .usage = "[--key RRGGBB] FILE",
                                .frames = 12,
                                .script = {{50ms, TextInput{"-"}}, {60ms, KeyDown{KeyCode::tab}}}};
  return example::App::run(argc, argv, about, play);
}
