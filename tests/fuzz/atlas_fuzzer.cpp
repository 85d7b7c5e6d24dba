// Any bytes give an Error, or an atlas that a sheet can be made from and played.
#include <cstdint>
#include <utility>

#include <softblit/core.hpp>

#include "require.hpp"
#include "sheet/atlas.hpp"

using namespace softblit;
using softblit::test::require;

// It stops short of load_sheet, which would open any file that the input names.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  detail::Atlas atlas = detail::parse_atlas(std::as_bytes(std::span(data, size)));
  SpriteSheet sheet;
  for (detail::AtlasFrame& packed : atlas.frames) {
    require(packed.image < atlas.images.size(), "a frame is in one of the images");
    require(packed.area.x >= 0 && packed.area.y >= 0 && packed.area.w >= 0 && packed.area.h >= 0,
            "a frame's area is not negative");
    SheetFrame& frame = packed.frame;
    frame.duration = frame.duration.count() > 0 ? frame.duration : default_frame_duration;
    sheet.add_frame(std::move(frame));
  }
  for (const SheetTag& tag : atlas.tags) {
    sheet.add_tag(tag);
    Player player(sheet);
    player.play(tag.name);
    player.advance(std::chrono::hours(1));
    require(std::cmp_less(player.frame_index(), atlas.frames.size()), "a tag shows a real frame");
  }
  return 0;
} catch (const Error&) {
  return 0;
}
