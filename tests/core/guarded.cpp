#include "guarded.hpp"

#include <algorithm>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace softblit::test {
namespace {

/// A multiple of every page size in use.
constexpr std::size_t guard_bytes = 65536;
constexpr std::byte padding{0xA5};

#ifdef _WIN32
void* reserve(std::size_t bytes) {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS);
}
bool allow(std::span<std::byte> pages) {
  return VirtualAlloc(pages.data(), pages.size(), MEM_COMMIT, PAGE_READWRITE) != nullptr;
}
void release(std::span<std::byte> pages) {
  VirtualFree(pages.data(), 0, MEM_RELEASE);
}
#else
void* reserve(std::size_t bytes) {
  return mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}
bool allow(std::span<std::byte> pages) {
  return mprotect(pages.data(), pages.size(), PROT_READ | PROT_WRITE) == 0;
}
void release(std::span<std::byte> pages) {
  munmap(pages.data(), pages.size());
}
#endif

}  // namespace

GuardedPicture::GuardedPicture(Random& random, Size size, Format format, const Palette& palette) {
  const std::ptrdiff_t row = size.w * bytes_per_pixel(format);
  const std::ptrdiff_t stride = row + (random.one_in(2) ? 0 : random.between(1, 70));
  const std::size_t bytes = stride * (size.h - 1) + row;
  const std::size_t pages = (bytes / guard_bytes + 1) * guard_bytes;
  mapped_ = {static_cast<std::byte*>(reserve(pages + 2 * guard_bytes)), pages + 2 * guard_bytes};
  const std::span<std::byte> allowed = mapped_.subspan(guard_bytes, pages);
  REQUIRE(allow(allowed));

  // The pixels touch one guard, and have a vector's worth of padding on their other side.
  const bool at_start = random.one_in(2);
  const std::size_t margin = std::min<std::size_t>(256, pages - bytes);
  usable_ = at_start ? allowed.first(bytes + margin) : allowed.last(bytes + margin);
  std::ranges::fill(usable_, padding);
  std::byte* lowest = usable_.data() + (at_start ? 0 : margin);
  view_ = random.one_in(3) ? MutView(lowest + bytes - row, size, -stride, format, palette)
                           : MutView(lowest, size, stride, format, palette);
  random.paint(view_);
}

GuardedPicture::~GuardedPicture() {
  release(mapped_);
}

bool GuardedPicture::padding_intact() const {
  std::vector<std::byte> bytes(usable_.begin(), usable_.end());
  for (int y = 0; y < view_.height(); ++y) {
    const std::span<std::byte> row = view_.row(y);
    std::fill_n(bytes.begin() + (row.data() - usable_.data()), row.size(), padding);
  }
  return std::ranges::all_of(bytes, [](std::byte byte) { return byte == padding; });
}

}  // namespace softblit::test
