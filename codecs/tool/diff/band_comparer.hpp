#pragma once

#include <softblit/core/compare.hpp>

namespace softblit::tool {

/// Adds the differences of a frame or a band to those before it. `equal` is left alone.
void accumulate(Comparison& total, const Comparison& part);

/// Gives what `compare` and `diff_picture` would, for two pictures that come a band at a time.
class BandComparer {
 public:
  BandComparer(Size size, const CompareOptions& options, bool with_picture);

  /// The next rows of both. No band is taller than the first.
  void add(const View& expected, const View& actual);

  /// These are complete after the last band.
  Comparison result;
  Surface picture;

 private:
  /// The latest band, under the rows before it that are still needed.
  class Window {
   public:
    View slide(const View& band, int kept_rows);

   private:
    Surface room_;
    int rows_ = 0;
  };

  CompareOptions options_for(Rect window, Rect judged) const;

  Size size_;
  const CompareOptions& options_;
  bool with_picture_;
  /// How far above and below a pixel its verdict looks.
  int reach_;
  Window expected_;
  Window actual_;
  int rows_added_ = 0;
  int rows_judged_ = 0;
};

}  // namespace softblit::tool
