#include "draw/general.hpp"

#include <algorithm>

#include "draw/pipeline.hpp"

namespace softblit::detail {
namespace {

Rows read(MutRows rows) {
  return {rows.first, rows.stride};
}

}  // namespace

GeneralPath::GeneralPath(const Job& job) : job_(job), kernels_(kernels()) {
  // A copy of opaque pixels is the same as `over`, which ignores transparent ones.
  const bool as_over = job.key_count != 0 && job.opaque && job.blend == Blend::copy;
  Params unused;
  if (!job.dither) {
    direct_ =
        find_equivalent(kernels_, {working, job.dst, as_over ? Blend::over : job.blend}, unused);
  }
  // An x byte must survive under a keyed pixel, and only a direct kernel leaves it alone.
  clear_keyed_ = (direct_ != nullptr && as_over) ||
                 (ignores_clear(job.blend) && (direct_ != nullptr || job.dst != Format::bgrx32));
}

void GeneralPath::draw(const Block& block, Point at) {
  const int columns = std::min(block.width, scratch_pixels);
  const int rows = block.height == 1 ? 1 : scratch_pixels / columns;
  const std::ptrdiff_t dst_bytes = bytes_per_pixel(job_.dst);
  const auto chunk_at = [&](Point p) {
    return block.part(
        {p.x, p.y, std::min(columns, block.width - p.x), std::min(rows, block.height - p.y)},
        source_bytes(job_.source), dst_bytes);
  };
  for (Point p, next; p.y < block.height; p = next) {
    next = p.x + columns < block.width ? Point{p.x + columns, p.y} : Point{0, p.y + rows};
    if (next.y < block.height) {
      // No stage sees beyond its own chunk.
      const Block later = chunk_at(next);
      fetch_rows(read(later.dst), later.width * dst_bytes, later.height);
    }
    const Block chunk = chunk_at(p);
    size_ = {chunk.width, chunk.height};
    draw_chunk(chunk, {at.x + p.x, at.y + p.y});
  }
}

void GeneralPath::draw_chunk(const Block& chunk, Point at) {
  source_rows_ = job_.remap != nullptr ? remapped(chunk.source) : chunk.source;
  load(job_.source, source_rows_, source_, {.color = job_.color, .palette = job_.lookup});
  if (job_.tinted || job_.flash != 0) {
    run({.tinted = true, .flashed = job_.flash != 0}, source_, source_,
        {.color = job_.color, .flash = job_.flash});
  }
  if (job_.key_count == 0) {
    draw_loaded(chunk.dst, at);
  } else if (clear_keyed_) {
    static constexpr Scratch transparent{};
    replace_keyed(chunk.source, source_, transparent);
    draw_loaded(chunk.dst, at);
  } else {
    draw_keyed(chunk, at);
  }
}

Rows GeneralPath::remapped(Rows indices) {
  const std::uint8_t* remap = job_.remap;
  const Size size = size_;
  for (int y = 0; y < size.h; ++y) {
    const auto* row = reinterpret_cast<const std::uint8_t*>(indices.first + y * indices.stride);
    std::transform(row, row + size.w, &remapped_[y * size.w],
                   [&](std::uint8_t i) { return remap[i]; });
  }
  return {reinterpret_cast<const std::byte*>(remapped_.data()), size.w};
}

/// Blends source_ onto every pixel of `dst`.
void GeneralPath::draw_loaded(MutRows dst, Point at) {
  if (direct_ != nullptr) {
    direct_->block({dst, read(rows_of(source_)), size_.w, size_.h}, {});
    return;
  }
  if (is_bitwise(job_.blend)) {
    combine_bits(dst, at);
    return;
  }
  Scratch& result = job_.blend == Blend::copy ? source_ : result_;
  if (job_.blend != Blend::copy) {
    const Bgra* lookup = job_.dst_palette ? job_.dst_palette->premultiplied().data() : nullptr;
    load(job_.dst, read(dst), result, {.palette = lookup});
    run({.blend = job_.blend}, result, source_);
  }
  dither(result, at);
  store(job_.dst, result, dst);
}

/// Draws on a copy of the destination, and takes from it only the pixels that are not keyed.
void GeneralPath::draw_keyed(const Block& chunk, Point at) {
  const Format bits = bits_of(job_.dst);
  const MutRows copy = rows_of(dst_copy_);
  run({bits, bits}, copy, read(chunk.dst));
  draw_loaded(copy, at);
  load(bits, read(copy), result_);
  load(bits, read(chunk.dst), source_);
  replace_keyed(chunk.source, result_, source_);
  store(bits, result_, chunk.dst);
}

/// Stores the source in the destination's format, and combines the bits of the two.
void GeneralPath::combine_bits(MutRows dst, Point at) {
  dither(source_, at);
  std::fill_n(spare_.begin(), size_.w * size_.h, 0);
  store(job_.dst, source_, rows_of(spare_));

  const Format bits = bits_of(job_.dst);
  load(bits, read(rows_of(spare_)), source_);
  load(bits, read(dst), result_);
  run({.blend = job_.blend}, result_, source_);
  store(bits, result_, dst);
}

void GeneralPath::replace_keyed(Rows source, Scratch& pixels, const Scratch& replacement) {
  for (const KeyTest& key : std::span(job_.keys).first(job_.key_count)) {
    RawKey probe = key.raw;
    if (key.through_palette) {
      // The entries beyond the palette read as black, but match no key.
      PaletteTables::Table colors = job_.source_palette->straight();
      std::fill(colors.begin() + job_.source_palette->colors().size(), colors.end(), ~probe.value);
      load(Format::index8, source, spare_, {.palette = colors.data()});
    } else {
      load(bits_of(job_.source), source, spare_);
      if (is_565(job_.source)) {
        probe = {pack(decode(probe.value, Format::rgb565)), opaque_white};
      }
    }
    kernels_.steps->replace_keyed(pixels.data(), replacement.data(), spare_.data(), probe,
                                  size_.w * size_.h);
  }
}

/// The store for index8.
void GeneralPath::match_indices(const Scratch& result, MutRows dst) const {
  const PaletteTables& palette = *job_.dst_palette;
  const PaletteTables::Matcher matcher(palette);
  const bool opaque_replaces = job_.blend == Blend::over || job_.blend == Blend::copy;
  const bool all_replace = is_bitwise(job_.blend);
  const bool straight = job_.straight;
  const bool same_palette = job_.same_palette;
  const Size size = size_;
  for (int y = 0; y < size.h; ++y) {
    auto* indices = reinterpret_cast<std::uint8_t*>(dst.first + y * dst.stride);
    const auto* own =
        reinterpret_cast<const std::uint8_t*>(source_rows_.first + y * source_rows_.stride);
    const Bgra* sources = source_.data() + y * size.w;
    const Bgra* results = result.data() + y * size.w;
    for (int x = 0; x < size.w; ++x) {
      const Bgra pixel = results[x];
      if (opaque_replaces && sources[x] >= alpha_bits) {
        indices[x] = same_palette ? own[x] : matcher.nearest(pixel);
      } else if (straight) {
        indices[x] = palette.index_for(unpack(pixel));
      } else if (all_replace || pixel != palette.premultiplied()[indices[x]]) {
        indices[x] = matcher.nearest(pixel);
      }
    }
  }
}

void GeneralPath::dither(Scratch& pixels, Point at) const {
  for (int y = 0; job_.dither && y < size_.h; ++y) {
    kernels_.steps->dither(pixels.data() + y * size_.w, size_.w, at.x, at.y + y);
  }
}

void GeneralPath::run(Recipe recipe, MutRows dst, Rows source, const Params& params) const {
  kernels_.find(recipe)->block({dst, source, size_.w, size_.h}, params);
}

/// Scratch rows follow one another with no gap, so between two of them a chunk is one long row.
void GeneralPath::run(Recipe recipe, Scratch& dst, const Scratch& source,
                      const Params& params) const {
  kernels_.find(recipe)->block({rows_of(dst), rows_of(source), size_.w * size_.h, 1}, params);
}

void GeneralPath::load(Format format, Rows from, Scratch& to, const Params& params) const {
  run({.source = format}, rows_of(to), from, params);
}

void GeneralPath::store(Format format, const Scratch& from, MutRows to) const {
  if (format == Format::index8) {
    match_indices(from, to);
  } else {
    run({.dst = format}, to, rows_of(from));
  }
}

MutRows GeneralPath::rows_of(Scratch& pixels) const {
  return {reinterpret_cast<std::byte*>(pixels.data()), size_.w * std::ptrdiff_t{sizeof(Bgra)}};
}

Rows GeneralPath::rows_of(const Scratch& pixels) const {
  return read(rows_of(const_cast<Scratch&>(pixels)));
}

}  // namespace softblit::detail
