#include "files.hpp"
#include "support/allocations.hpp"

namespace softblit::test {

TEST_CASE("running out of memory while saving or loading is an exception, and leaks nothing") {
  const TempFolder folder;
  const Surface picture = Random(71).picture({40, 30}, Format::rgba32);
  for (const char* name : {"a.png", "a.jpg", "a.gif", "a.bmp"}) {
    const std::filesystem::path path = folder / name;
    CHECK(fail_each_allocation([&] { save_image(path, picture); }) > 0);
    CHECK(fail_each_allocation([&] { load_sheet(path); }) > 0);
  }
  const std::filesystem::directory_iterator files((folder / "a.png").parent_path());
  CHECK(std::distance(begin(files), end(files)) == 4);
}

}  // namespace softblit::test
