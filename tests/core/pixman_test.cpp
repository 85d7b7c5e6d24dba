// pixman as an outside oracle for premultiplied arithmetic.
#include <pixman.h>

#include <memory>

#include "draws.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

using Image = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;

Image wrap(Surface& surface) {
  return {pixman_image_create_bits(PIXMAN_a8r8g8b8, surface.width(), surface.height(),
                                   reinterpret_cast<std::uint32_t*>(surface.data()),
                                   static_cast<int>(surface.stride())),
          pixman_image_unref};
}

}  // namespace

TEST_CASE("Porter-Duff blends, add and opacity give pixman's bits") {
  const std::pair<Blend, pixman_op_t> operators[] = {{Blend::over, PIXMAN_OP_OVER},
                                                     {Blend::add, PIXMAN_OP_ADD},
                                                     {Blend::under, PIXMAN_OP_OVER_REVERSE},
                                                     {Blend::atop, PIXMAN_OP_ATOP},
                                                     {Blend::erase, PIXMAN_OP_OUT_REVERSE},
                                                     {Blend::mask, PIXMAN_OP_IN_REVERSE},
                                                     {Blend::copy, PIXMAN_OP_SRC}};
  Random random(9);
  for (const auto& entry : operators) {
    for (int opacity = 0; opacity < 256; ++opacity) {
      const Size size = {random.between(1, 150), 4};
      Surface source = random.picture(size, Format::bgra32_premul);
      const Surface before = random.picture(size, Format::bgra32_premul);

      Surface expected = before;
      const pixman_color_t alpha = {0, 0, 0, static_cast<std::uint16_t>(opacity * 257)};
      const Image mask(pixman_image_create_solid_fill(&alpha), pixman_image_unref);
      pixman_image_composite32(entry.second, wrap(source).get(),
                               opacity == 255 ? nullptr : mask.get(), wrap(expected).get(), 0, 0, 0,
                               0, 0, 0, size.w, size.h);

      INFO(entry.first, " at opacity ", opacity);
      on_every_target([&] {
        Surface actual = before;
        blit(actual, {0, 0}, source,
             {.blend = entry.first, .opacity = static_cast<std::uint8_t>(opacity)});
        REQUIRE(difference(actual, expected) == "");
      });
    }
  }
}
