// Makes a SpriteSheet from an atlas and its images, or from an animation.
#include <algorithm>
#include <map>
#include <sstream>
#include <tuple>

#include <softblit/codecs/animation.hpp>
#include <softblit/codecs/sheet.hpp>

#include "io/errors.hpp"
#include "io/input.hpp"
#include "sheet/atlas.hpp"

namespace softblit {

using namespace detail;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_atlas_bytes = std::size_t{1} << 26;

/// Where the image that an atlas names is.
fs::path find_image(const fs::path& atlas, std::string name) {
  if (name.empty()) {
    return fs::path(atlas).replace_extension(".png");
  }
  std::ranges::replace(name, '\\', '/');
  const fs::path named = std::u8string(name.begin(), name.end());
  // Exporters may write a path on the artist's machine.
  const fs::path beside = atlas.parent_path() / named.filename();
  const fs::path as_named = atlas.parent_path() / named;
  std::error_code counts_as_absent;
  return !exists(as_named, counts_as_absent) && exists(beside, counts_as_absent) ? beside
                                                                                 : as_named;
}

/// Cuts the sprites out of one image. Frames that share their pixels share a sprite.
class Page {
 public:
  Page(const fs::path& path, const SheetOptions& options)
      : image_(load_image(path, options.load)), key_(options.key) {}

  const Sprite& sprite_for(const AtlasFrame& frame) {
    const Rect area = frame.area;
    if (area.right() > image_.width() || area.bottom() > image_.height()) {
      std::ostringstream message;
      message << area << " is not inside the image of " << image_.size();
      throw Error(message.str());
    }
    const auto [entry, is_new] =
        sprites_.try_emplace({area.x, area.y, area.w, area.h, frame.rotated});
    if (is_new) {
      const View pixels = image_.sub(area);
      entry->second = Sprite(frame.rotated ? upright(pixels).view() : pixels, {.key = key_});
    }
    return entry->second;
  }

 private:
  static Surface upright(const View& turned) {
    Surface result({turned.height(), turned.width()}, turned.format(), turned.palette());
    blit(result, {0, 0}, turned, {.blend = Blend::copy, .orient = Orient::rotate_ccw});
    return result;
  }

  Surface image_;
  std::optional<Key> key_;
  std::map<std::tuple<int, int, int, int, bool>, Sprite> sprites_;
};

void check_pixels(const Atlas& atlas, std::int64_t limit) {
  std::int64_t pixels = 0;
  for (const AtlasFrame& frame : atlas.frames) {
    pixels += std::int64_t{frame.area.w} * frame.area.h;
  }
  if (pixels > limit) {
    throw Error("too large: its frames have " + std::to_string(pixels) +
                " pixels, and max_animation_pixels is " + std::to_string(limit));
  }
}

SpriteSheet load_atlas(const fs::path& path, const SheetOptions& options) {
  Atlas atlas = parse_atlas(Input(path).read_rest(max_atlas_bytes));
  check_pixels(atlas, options.load.max_animation_pixels);
  SpriteSheet sheet;
  std::size_t index = 0;
  for (std::size_t image = 0; image < atlas.images.size(); ++image) {
    Page page(find_image(path, atlas.images[image]), options);
    for (; index < atlas.frames.size() && atlas.frames[index].image == image; ++index) {
      SheetFrame& frame = atlas.frames[index].frame;
      naming(atlas_label("frame", index, frame.name), [&] {
        frame.sprite = page.sprite_for(atlas.frames[index]);
        frame.duration = frame.duration.count() > 0 ? frame.duration : options.duration;
        sheet.add_frame(std::move(frame));
      });
    }
  }
  for (SheetTag& tag : atlas.tags) {
    sheet.add_tag(std::move(tag));
  }
  return sheet;
}

SpriteSheet load_frames(const fs::path& path, const SheetOptions& options) {
  // Browsers take so short a delay for none, and GIFs are made to look right in them.
  constexpr std::chrono::milliseconds no_delay{10};
  AnimationReader reader(path, options.load);
  SpriteSheet sheet;
  while (const std::optional<Frame> frame = reader.next()) {
    sheet.append(frame->image,
                 {.duration = frame->delay > no_delay ? frame->delay : options.duration,
                  .key = options.key});
  }
  sheet.set_passes(reader.info().plays);
  return sheet;
}

}  // namespace

SpriteSheet load_sheet(const fs::path& path, const SheetOptions& options) {
  if (lower_case_extension(path) != ".json") {
    return load_frames(path, options);
  }
  return naming(display_name(path), [&] { return load_atlas(path, options); });
}

}  // namespace softblit
