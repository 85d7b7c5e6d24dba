#include "gif/block_writer.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include <softblit/core/error.hpp>

#include "image/pixels.hpp"

namespace softblit::detail {
namespace {

/// A palette as giflib takes it, padded to a power of two.
class Table {
 public:
  explicit Table(const Palette& palette) : bits_(index_bits(palette.size())) {
    std::ranges::transform(palette, colors_.begin(), [](Color c) {
      return GifColorType{c.r, c.g, c.b};
    });
  }

  ColorMapObject map() { return {1 << bits_, bits_, false, colors_.data()}; }

 private:
  int bits_;
  std::array<GifColorType, Palette::max_size> colors_{};
};

}  // namespace

GifBlockWriter::GifBlockWriter(Output& output) : output_(&output) {
  const auto write_bytes = [](GifFileType* file, const GifByteType* bytes, int count) {
    auto& self = *static_cast<GifBlockWriter*>(file->UserData);
    if (self.output_ != nullptr &&
        !self.trap_.attempt([&] { self.output_->write(bytes, count); })) {
      self.output_ = nullptr;
    }
    return self.output_ != nullptr ? count : 0;
  };
  file_ = EGifOpen(this, write_bytes, nullptr);
  if (file_ == nullptr) {
    throw std::bad_alloc();
  }
}

GifBlockWriter::~GifBlockWriter() {
  // Closing writes the trailer, which would make an abandoned file look whole.
  output_ = nullptr;
  EGifCloseFile(file_, nullptr);
}

void GifBlockWriter::start(Size screen, const Palette& palette, int plays) {
  global_ = palette;
  Table table(palette);
  const ColorMapObject map = table.map();
  EGifSetGifVersion(file_, true);
  check(EGifPutScreenDesc(file_, screen.w, screen.h, 8, clear_index(palette).value_or(0), &map));
  if (plays != 1) {
    const int repeats = std::max(plays - 1, 0);
    const GifByteType loop[] = {1, static_cast<GifByteType>(repeats),
                                static_cast<GifByteType>(repeats >> 8)};
    check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_, static_cast<int>(loop_extension.size()),
                                loop_extension.data()));
    check(EGifPutExtensionBlock(file_, sizeof loop, loop));
    check(EGifPutExtensionTrailer(file_));
  }
}

void GifBlockWriter::write(Point at, const View& indices, Disposal disposal, Centiseconds delay) {
  const auto clear = clear_index(indices.palette());
  const GraphicsControlBlock control = {
      disposal == Disposal::clear ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, delay.count(),
      clear ? *clear : NO_TRANSPARENT_COLOR};
  GifByteType block[4];
  EGifGCBToExtension(&control, block);
  check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));

  // giflib 5.2.1 leaks the last local table when an image has none.
  GifFreeMapObject(std::exchange(file_->Image.ColorMap, nullptr));
  Table table(indices.palette());
  const ColorMapObject map = table.map();
  check(EGifPutImageDesc(file_, at.x, at.y, indices.width(), indices.height(), false,
                         indices.palette() == global_ ? nullptr : &map));

  // giflib writes to the row that it is given.
  std::vector<GifPixelType> row(indices.width());
  for (int y = 0; y < indices.height(); ++y) {
    std::memcpy(row.data(), indices.row(y).data(), row.size());
    check(EGifPutLine(file_, row.data(), indices.width()));
  }
}

void GifBlockWriter::finish() {
  EGifCloseFile(std::exchange(file_, nullptr), nullptr);
  trap_.rethrow();
}

void GifBlockWriter::check(int status) {
  trap_.rethrow();  // giflib overlooks some failed writes.
  if (status != GIF_OK) {
    throw Error("cannot encode GIF: giflib's error " + std::to_string(file_->Error));
  }
}

}  // namespace softblit::detail
