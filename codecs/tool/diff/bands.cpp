#include "diff/bands.hpp"

#include <algorithm>

#include "io/errors.hpp"
#include "png/decoder.hpp"

namespace softblit::tool {

using namespace detail;

bool has_bands(Reader& reader) {
  return reader.info().type == FileType::png && reader.decoder<PngDecoder>().has_bands();
}

int band_rows(Size size) {
  // For a small picture, fresh pages cost more than handing over many bands.
  const auto band_pixels = std::clamp<std::int64_t>(pixels_in(size) / 64, 1 << 12, 1 << 15);
  return std::clamp(static_cast<int>(band_pixels / size.w), 1, size.h);
}

Bands::Bands(Reader& reader, bool ahead) : reader_(reader) {
  if (ahead) {
    thread_ = std::thread([this] { decode_ahead(); });
  }
}

Bands::~Bands() {
  if (thread_.joinable()) {
    {
      const std::scoped_lock lock(mutex_);
      abandoned_ = true;
    }
    changed_.notify_one();
    thread_.join();
  }
}

View Bands::next() {
  if (!thread_.joinable()) {
    return decode(taken_++, ring_.front());
  }
  std::unique_lock lock(mutex_);
  const int index = taken_++;
  changed_.notify_one();
  changed_.wait(lock, [&] { return decoded_ > index || failure_; });
  if (decoded_ <= index) {
    std::rethrow_exception(failure_);
  }
  return band(index, ring_[index % ring_.size()]);
}

/// The part of `room` that a band fills.
MutView Bands::band(int index, Surface& room) const {
  const Size size = reader_.info().size;
  return room.sub({0, 0, size.w, size.h - index * band_rows(size)});
}

View Bands::decode(int index, Surface& room) {
  return naming(reader_.name(), [&] {
    auto& decoder = reader_.decoder<PngDecoder>();
    if (room.empty()) {
      room = decoder.make_band(band_rows(reader_.info().size));
    }
    decoder.read_band(band(index, room));
    return band(index, room);
  });
}

void Bands::decode_ahead() {
  const Size size = reader_.info().size;
  const int slots = static_cast<int>(ring_.size());
  std::exception_ptr failure;
  for (int index = 0; index * band_rows(size) < size.h && !failure; ++index) {
    try {
      decode(index, ring_[index % slots]);
    } catch (...) {
      failure = std::current_exception();
    }
    std::unique_lock lock(mutex_);
    failure_ = failure;
    decoded_ += failure ? 0 : 1;
    changed_.notify_one();
    // The band that was taken last is still in use.
    changed_.wait(lock, [&] { return decoded_ - taken_ + 1 < slots || abandoned_; });
    if (abandoned_) {
      return;
    }
  }
}

}  // namespace softblit::tool
