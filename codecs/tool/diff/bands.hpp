#pragma once

#include <array>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "image/reader.hpp"

namespace softblit::tool {

/// Whether decoding this many pixels takes much longer than starting a thread.
constexpr bool is_worth_a_thread(Size size) {
  return detail::pixels_in(size) >= 128 * 128;
}

/// Whether the file can be read as Bands.
bool has_bands(detail::Reader& reader);

/// The height of every band but the last.
int band_rows(Size size);

/// A PNG, a few rows at a time.
class Bands {
 public:
  /// With `ahead`, a thread decodes the next bands while the caller works.
  Bands(detail::Reader& reader, bool ahead);
  Bands(const Bands&) = delete;
  Bands& operator=(const Bands&) = delete;
  ~Bands();

  /// Valid until the next call.
  View next();

 private:
  MutView band(int index, Surface& room) const;
  View decode(int index, Surface& room);
  void decode_ahead();

  detail::Reader& reader_;
  std::array<Surface, 8> ring_;

  std::mutex mutex_;
  std::condition_variable changed_;
  int decoded_ = 0;
  int taken_ = 0;
  bool abandoned_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

}  // namespace softblit::tool
