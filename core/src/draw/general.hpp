#pragma once

#include "draw/job.hpp"

namespace softblit::detail {

/// Draws any job, by running one vector stage after another over short scratch rows.
class GeneralPath {
 public:
  explicit GeneralPath(const Job& job);

  /// `at` is the block's position in the root surface.
  void draw(const Block& block, Point at);

 private:
  using Scratch = std::array<Bgra, scratch_pixels>;

  void draw_chunk(const Block& chunk, Point at);
  Rows remapped(Rows indices);
  void draw_loaded(MutRows dst, Point at);
  void draw_keyed(const Block& chunk, Point at);
  void combine_bits(MutRows dst, Point at);
  void replace_keyed(Rows source, Scratch& pixels, const Scratch& replacement);
  void match_indices(const Scratch& result, MutRows dst) const;
  void dither(Scratch& pixels, Point at) const;

  void run(Recipe recipe, MutRows dst, Rows source, const Params& params = {}) const;
  void run(Recipe recipe, Scratch& dst, const Scratch& source, const Params& params = {}) const;
  void load(Format format, Rows from, Scratch& to, const Params& params = {}) const;
  void store(Format format, const Scratch& from, MutRows to) const;
  MutRows rows_of(Scratch& pixels) const;
  Rows rows_of(const Scratch& pixels) const;

  const Job& job_;
  const Kernels& kernels_;
  /// Blends scratch rows straight onto the destination. Null if that takes several stages.
  const Kernel* direct_ = nullptr;
  /// Keyed pixels can simply be made transparent.
  bool clear_keyed_;

  /// The chunk in hand, whose pixels fit one scratch row.
  Size size_;
  Rows source_rows_;
  alignas(64) Scratch source_;
  alignas(64) Scratch result_;
  alignas(64) Scratch spare_;
  alignas(64) Scratch dst_copy_;
  std::array<std::uint8_t, scratch_pixels> remapped_;
};

}  // namespace softblit::detail
