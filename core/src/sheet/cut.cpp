#include <softblit/core/error.hpp>
#include <softblit/core/sheet.hpp>

#include "sheet/cells.hpp"

namespace softblit {

SpriteSheet cut_grid(const View& image, Size cell, const GridOptions& options) {
  const detail::Cells cells("cut_grid", image.size(), cell, options.count.value_or(0),
                            options.margin, options.spacing);
  const std::int64_t count = options.count ? *options.count : cells.count();
  SpriteSheet sheet;
  for (std::int64_t index = 0; index < count; ++index) {
    sheet.append(image.sub(cells.cell(index)), {.duration = options.duration, .key = options.key});
  }
  return sheet;
}

SpriteSheet cut_strip(const View& image, int count, const FrameOptions& options) {
  if (count < 1 || image.empty() || image.width() % count != 0) {
    throw Error("cut_strip: a width of " + std::to_string(image.width()) + " does not make " +
                std::to_string(count) + " equal frames");
  }
  return cut_grid(image, {image.width() / count, image.height()},
                  {.duration = options.duration, .key = options.key});
}

}  // namespace softblit
