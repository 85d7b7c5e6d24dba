// Without ISA-L, libpng gets the file as it is.
#include "png/source.hpp"

namespace softblit::detail {

PngSource png_source(Input& input) {
  return [&input](png_structp /*png*/, std::span<png_byte> wanted) {
    input.read(wanted.data(), wanted.size());
  };
}

}  // namespace softblit::detail
