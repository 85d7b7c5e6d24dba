#include <softblit/core/error.hpp>

#include "font/face.hpp"

namespace softblit {

bool can_load_fonts() {
  return false;
}

std::unique_ptr<GlyphSource> detail::open_face(Input& /*file*/, int /*size*/,
                                               const FontOptions& /*options*/) {
  throw Error("softblit was built without FreeType, so it cannot load fonts");
}

}  // namespace softblit
