#include "gif/block_reader.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <softblit/core/error.hpp>

namespace softblit::detail {
namespace {

[[noreturn]] void throw_corrupt(int code) {
  // giflib gives this code for a bad code size. Real read failures have been thrown by now.
  const char* message = code == D_GIF_ERR_READ_FAILED ? nullptr : GifErrorString(code);
  throw Error(std::string("corrupt GIF: ") + (message != nullptr ? message : "bad image data"));
}

/// giflib's blocks start with their length.
std::string_view contents(const GifByteType* block) {
  return {reinterpret_cast<const char*>(block + 1), block[0]};
}

Disposal disposal_of(int mode) {
  // An early draft of the format put "restore" at 4, and browsers still take it.
  return mode == DISPOSE_BACKGROUND              ? Disposal::clear
         : mode == DISPOSE_PREVIOUS || mode == 4 ? Disposal::restore
                                                 : Disposal::keep;
}

}  // namespace

GifBlockReader::GifBlockReader(Input& input) : input_(input) {
  const auto read = [](GifFileType* file, GifByteType* bytes, int count) {
    auto& self = *static_cast<GifBlockReader*>(file->UserData);
    return self.trap_.attempt([&] { self.input_.read(bytes, count); }) ? count : 0;
  };
  input.rewind();
  int error = 0;
  file_.reset(DGifOpen(this, read, &error));
  if (file_ == nullptr) {
    trap_.rethrow();
    throw_corrupt(error);
  }
}

bool GifBlockReader::find_image() {
  control_ = no_control;
  while (true) {
    // Some programs write a spare terminator after a block.
    while (!input_.peek().empty() && input_.peek().front() == std::byte{0}) {
      input_.skip(1);
    }
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    check(DGifGetRecordType(file_.get(), &type));
    if (type == TERMINATE_RECORD_TYPE) {
      return false;
    }
    if (type == IMAGE_DESC_RECORD_TYPE) {
      // Unlike DGifGetImageDesc, this keeps no list of the images.
      check(DGifGetImageHeader(file_.get()));
      return true;
    }
    read_extension();
  }
}

void GifBlockReader::read_extension() {
  int code = 0;
  GifByteType* block = nullptr;
  check(DGifGetExtension(file_.get(), &code, &block));
  if (block == nullptr) {
    return;
  }
  if (code == GRAPHICS_EXT_FUNC_CODE) {
    if (block[0] < 4) {
      throw Error("corrupt GIF: a graphic control block is too short");
    }
    DGifExtensionToGCB(4, block + 1, &control_);
  } else if (code == PLAINTEXT_EXT_FUNC_CODE) {
    control_ = no_control;  // It was meant for the text, which no viewer draws.
  }
  const bool looping = code == APPLICATION_EXT_FUNC_CODE &&
                       (contents(block) == loop_extension || contents(block) == "ANIMEXTS1.0");
  while (block != nullptr) {
    if (looping && block[0] >= 3 && block[1] == 1) {
      const int repeats = block[2] | block[3] << 8;
      plays_ = repeats == 0 ? 0 : repeats + 1;
    }
    check(DGifGetExtensionNext(file_.get(), &block));
  }
}

Rect GifBlockReader::area() const {
  const GifImageDesc& image = file_->Image;
  return {image.Left, image.Top, image.Width, image.Height};
}

std::chrono::milliseconds GifBlockReader::delay() const {
  return Centiseconds(control_.DelayTime);
}

Palette GifBlockReader::palette() const {
  const ColorMapObject* local = file_->Image.ColorMap;
  const ColorMapObject* table = local != nullptr ? local : file_->SColorMap;
  if (table == nullptr) {
    throw Error("corrupt GIF: an image has no colour table");
  }
  std::vector<Color> colors(std::max(table->ColorCount, control_.TransparentColor + 1));
  std::transform(table->Colors, table->Colors + table->ColorCount, colors.begin(),
                 [](GifColorType c) {
                   return Color{c.Red, c.Green, c.Blue};
                 });
  if (control_.TransparentColor != NO_TRANSPARENT_COLOR) {
    colors[control_.TransparentColor].a = 0;
  }
  return Palette(colors);
}

Patch GifBlockReader::read_image() {
  Patch patch = {area().position(), Surface(area().size(), Format::index8, palette()),
                 disposal_of(control_.DisposalMode)};
  Surface& indices = patch.indices;
  const auto read_rows = [&](int first, int step) {
    for (int y = first; y < indices.height(); y += step) {
      auto* row = reinterpret_cast<GifPixelType*>(indices.row(y).data());
      check(DGifGetLine(file_.get(), row, indices.width()));
    }
  };
  if (indices.empty()) {
    skip_image();
  } else if (file_->Image.Interlace) {
    read_rows(0, 8);
    read_rows(4, 8);
    read_rows(2, 4);
    read_rows(1, 2);
  } else {
    read_rows(0, 1);
  }
  return patch;
}

void GifBlockReader::skip_image() {
  GifByteType* block = nullptr;
  do {
    check(DGifGetCodeNext(file_.get(), &block));
  } while (block != nullptr);
}

void GifBlockReader::check(int status) {
  if (status != GIF_OK) {
    trap_.rethrow();
    throw_corrupt(file_->Error);
  }
}

}  // namespace softblit::detail
