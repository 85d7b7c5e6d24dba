#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include <algorithm>
#include <cstdlib>
#include <string>

#include <softblit/core/error.hpp>
#include <softblit/core/surface.hpp>

#include "font/face.hpp"
#include "font/gpos.hpp"

namespace softblit {
namespace detail {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{1} << 28;

/// How many ems a glyph may reach above or below the pen, and to its sides. One that goes further
/// is broken, and could ask for gigabytes.
constexpr int reach_up_and_down = 4;
constexpr int reach_sideways = 16;

/// FreeType's lengths are in 64ths of a pixel.
int round_to_pixels(FT_Pos length) {
  return static_cast<int>((length + 32) >> 6);
}

/// FreeType has words for its errors only in some builds.
void check(FT_Error error, const std::string& cause) {
  if (error != FT_Err_Ok) {
    throw Error(cause + " (FreeType error " + std::to_string(error) + ")");
  }
}

FT_Int32 load_flags(FT_Face face, const FontOptions& options) {
  FT_Int32 flags = options.antialias ? FT_LOAD_TARGET_LIGHT : FT_LOAD_TARGET_MONO;
  if (options.antialias && FT_IS_SCALABLE(face)) {
    flags |= FT_LOAD_NO_BITMAP;
  }
  return options.hinting ? flags : flags | FT_LOAD_NO_HINTING;
}

/// Empty if the font has no such table.
std::vector<std::uint8_t> read_table(FT_Face face, FT_ULong tag) {
  FT_ULong length = 0;
  if (FT_Load_Sfnt_Table(face, tag, 0, nullptr, &length) != FT_Err_Ok || length > max_file_bytes) {
    return {};
  }
  std::vector<std::uint8_t> table(length);
  check(FT_Load_Sfnt_Table(face, tag, 0, table.data(), &length), "a table is corrupt");
  return table;
}

/// Nothing if the bitmap's pixels are of another kind than bits or bytes of coverage.
std::optional<Sprite> sprite_of(const FT_Bitmap& bitmap) {
  const Size size = {static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
  if (size.empty()) {
    return Sprite();
  }
  // FreeType's buffer starts at the bottom row if the pitch is negative.
  const std::ptrdiff_t pitch = bitmap.pitch;
  const std::uint8_t* top = bitmap.buffer - std::min<std::ptrdiff_t>(pitch, 0) * (size.h - 1);
  if (bitmap.pixel_mode == FT_PIXEL_MODE_GRAY) {
    return Sprite(View(top, size, pitch, Format::alpha8));
  }
  if (bitmap.pixel_mode != FT_PIXEL_MODE_MONO) {
    return std::nullopt;
  }
  Surface mask(size, Format::alpha8);
  for (int y = 0; y < size.h; ++y) {
    const std::span<std::byte> row = mask.row(y);
    for (int x = 0; x < size.w; ++x) {
      row[x] = (top[y * pitch + x / 8] << x % 8 & 0x80) != 0 ? std::byte{255} : std::byte{0};
    }
  }
  return Sprite(mask);
}

class FreeTypeSource : public GlyphSource {
 public:
  FreeTypeSource(std::vector<std::byte> file, int size, const FontOptions& options)
      : file_(std::move(file)), size_(size) {
    // A library of its own lets each font render on any thread.
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library), "FreeType cannot start");
    library_.reset(library);

    open(0, "not a TrueType or OpenType font, or a corrupt one");
    if (options.face >= face_->num_faces) {
      throw Error("there is no face " + std::to_string(options.face) + " among its " +
                  std::to_string(face_->num_faces));
    }
    if (options.face > 0) {
      open(options.face, "face " + std::to_string(options.face) + " is corrupt");
    }
    // FreeType picks only a Unicode map by itself, and symbol fonts have none.
    if (face_->charmap == nullptr && face_->num_charmaps > 0) {
      FT_Set_Charmap(face_, face_->charmaps[0]);
    }
    check(FT_Set_Pixel_Sizes(face_, 0, size), "it has no size " + std::to_string(size));
    flags_ = load_flags(face_, options);
    gpos_ = GposKerning(read_table(face_, TTAG_GPOS));
  }

  FontMetrics metrics() const override {
    const FT_Size_Metrics& scaled = face_->size->metrics;
    const int ascent = round_to_pixels(scaled.ascender);
    const int line_height =
        std::max(round_to_pixels(scaled.height), ascent - round_to_pixels(scaled.descender));
    // A pixel more, for the rounding of a glyph's bounds.
    return {line_height, ascent, reach_up_and_down * size_ + 1};
  }

  std::optional<Glyph> glyph(char32_t character) override {
    const FT_UInt index = FT_Get_Char_Index(face_, character);
    FT_GlyphSlot slot = face_->glyph;
    if (index == 0 || FT_Load_Glyph(face_, index, flags_) != FT_Err_Ok ||
        !is_in_reach(slot->metrics) ||
        FT_Render_Glyph(slot, FT_LOAD_TARGET_MODE(flags_)) != FT_Err_Ok) {
      return std::nullopt;
    }
    const std::optional<Sprite> sprite = sprite_of(slot->bitmap);
    if (!sprite) {
      return std::nullopt;
    }
    return Glyph{*sprite, {slot->bitmap_left, -slot->bitmap_top}, round_to_pixels(slot->advance.x)};
  }

  int kerning(char32_t left, char32_t right) override {
    const FT_UInt first = FT_Get_Char_Index(face_, left);
    const FT_UInt second = FT_Get_Char_Index(face_, right);
    FT_Vector units = {};
    if (!gpos_.empty()) {
      units.x = gpos_.between(first, second);
    } else if (FT_Get_Kerning(face_, first, second, FT_KERNING_UNSCALED, &units) != FT_Err_Ok) {
      return 0;
    }
    return round_to_pixels(FT_MulFix(units.x, face_->size->metrics.x_scale));
  }

  bool has_kerning() const override { return !gpos_.empty() || FT_HAS_KERNING(face_); }

 private:
  struct Close {
    void operator()(FT_Library library) const { FT_Done_FreeType(library); }
  };

  void open(int face, const std::string& cause) {
    check(FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(file_.data()),
                             static_cast<FT_Long>(file_.size()), face, &face_),
          cause);
  }

  bool is_in_reach(const FT_Glyph_Metrics& box) const {
    const auto within = [&](FT_Pos start, FT_Pos length, int ems) {
      return std::max(std::abs(start), std::abs(start + length)) <= FT_Pos{64} * size_ * ems;
    };
    return within(box.horiBearingX, box.width, reach_sideways) &&
           within(box.horiBearingY, -box.height, reach_up_and_down);
  }

  std::vector<std::byte> file_;
  /// Owns the face.
  std::unique_ptr<FT_LibraryRec_, Close> library_;
  FT_Face face_ = nullptr;
  int size_;
  FT_Int32 flags_ = 0;
  GposKerning gpos_;
};

}  // namespace

std::unique_ptr<GlyphSource> open_face(Input& file, int size, const FontOptions& options) {
  return std::make_unique<FreeTypeSource>(file.read_rest(max_file_bytes), size, options);
}

}  // namespace detail

bool can_load_fonts() {
  return true;
}

}  // namespace softblit
