#include <softblit/codecs.hpp>

#include "support/pictures.hpp"

using namespace softblit;
using namespace softblit::test;

TEST_CASE("a PNG keeps the straight colours of every format") {
  Random random(1);
  for (const Format format : all_formats) {
    CAPTURE(format);
    const Surface image = random.picture({random.between(1, 70), random.between(1, 20)}, format);
    const Surface loaded = load_image(encode_image(image, FileType::png), {Format::rgba32});
    CHECK(difference(loaded, convert(image, Format::rgba32)) == "");
  }
}
