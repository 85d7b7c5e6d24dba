#include <cstdlib>

#include "files.hpp"

using namespace softblit;
using namespace softblit::test;

namespace {

/// Sets SOFTBLIT_UPDATE_GOLDENS for a while, whatever the test run was given.
class UpdateVariable {
 public:
  explicit UpdateVariable(const char* value) {
    const char* old = std::getenv(name);
    old_ = old != nullptr ? old : "";
    set(value);
  }
  ~UpdateVariable() { set(old_.c_str()); }

 private:
  static void set(const char* value) {
#ifdef _WIN32
    _putenv_s(name, value);
#else
    setenv(name, value, 1);
#endif
  }

  static constexpr const char* name = "SOFTBLIT_UPDATE_GOLDENS";
  std::string old_;
};

struct Golden {
  UpdateVariable not_updating{""};
  TempFolder folder;
  std::filesystem::path path = folder / "title.png";
  Surface picture = gradient({12, 8});
  Surface changed = picture;

  Golden() {
    save_image(path, picture);
    changed.set_pixel({3, 2}, {255, 255, 255});
  }
};

}  // namespace

TEST_CASE_FIXTURE(Golden, "a picture in any format passes against its golden") {
  CHECK(check_golden(picture, path));
  CHECK(check_golden(convert(picture, Format::bgra32_premul), path));
  CHECK(folder.listing() == "title.png");
}

TEST_CASE_FIXTURE(Golden, "a failed golden check writes its evidence and says where") {
  const GoldenResult result = check_golden(changed, path);
  CHECK_FALSE(result);
  CHECK(result.explanation == Has{"1 pixel differs"});
  CHECK(result.explanation == Has{(folder / "title.actual.png").string()});
  CHECK(result.explanation == Has{(folder / "title.diff.png").string()});
  CHECK(compare(load_image(folder / "title.actual.png"), changed));
  CHECK(load_image(folder / "title.diff.png").pixel({3, 2}) == Color{255, 0, 0});
  CHECK(compare(load_image(path), picture));

  CHECK(check_golden(changed, path, {.max_pixels = 1}));
  CHECK(folder.listing() == "title.png");
}

TEST_CASE_FIXTURE(Golden, "a missing or damaged golden fails, and is not written") {
  const GoldenResult missing = check_golden(picture, folder / "new.png");
  CHECK_FALSE(missing);
  CHECK(missing.explanation == Has{"new.png: cannot open"});
  CHECK(missing.explanation == Has{"SOFTBLIT_UPDATE_GOLDENS=1"});
  CHECK(folder.listing() == "new.actual.png title.png");

  write_file(path, {});
  CHECK_FALSE(check_golden(picture, path));
  CHECK(read_file(path).empty());
}

TEST_CASE_FIXTURE(Golden, "goldens are rewritten only when the variable is 1") {
  {
    const UpdateVariable off("0");
    CHECK_FALSE(check_golden(changed, path));
  }
  const UpdateVariable on("1");
  CHECK(check_golden(changed, path, {.max_pixels = 1}));
  CHECK(compare(load_image(path), picture));
  CHECK(check_golden(changed, path));
  CHECK(compare(load_image(path), changed));
  CHECK(check_golden(picture, folder / "more" / "new.png"));
  CHECK(compare(load_image(folder / "more" / "new.png"), picture));
  CHECK(folder.listing() == "more title.png");
}

TEST_CASE_FIXTURE(Golden, "a golden that cannot be updated fails") {
  const UpdateVariable on("1");
  CHECK_FALSE(check_golden(picture, path / "inside-a-file.png"));
}

TEST_CASE_FIXTURE(Golden, "a golden check refuses colour that is all under alpha 0") {
  const UpdateVariable on("1");
  const std::uint32_t gdi[] = {0x00FF0000, 0x0000FF00, 0, 0x00123456};
  for (const Format format : {Format::bgra32, Format::bgra32_premul, Format::rgba32}) {
    const GoldenResult result = check_golden(View(gdi, {2, 2}, 8, format), folder / "gdi.png");
    CHECK_FALSE(result);
    CHECK(result.explanation == Has{"bgrx32"});
  }
  CHECK_FALSE(check_golden(View(gdi, {2, 2}, 8, Format::bgra32_premul), folder / "gdi.png",
                           {.ignore_alpha = true}));
  CHECK(folder.listing() == "title.png");
  CHECK(check_golden(View(gdi, {2, 2}, 8, Format::bgrx32), folder / "gdi.png"));
  CHECK(check_golden(Surface({2, 2}, Format::bgra32), folder / "cleared.png"));
  CHECK(check_golden(Surface({2, 2}, Format::alpha8), folder / "cleared.png"));
}

TEST_CASE_FIXTURE(Golden, "a golden check that could not fail is refused") {
  CHECK_FALSE(check_golden(Surface(), path));
  CHECK_FALSE(check_golden(picture, path, {.tolerance = 255}));
  CHECK_FALSE(check_golden(picture, path, {.max_pixels = 96}));
  CHECK_FALSE(check_golden(picture, path, {.ignore = {{0, 0, 6, 8}, {6, 0, 60, 80}}}));
  CHECK_FALSE(check_golden(picture, path, {.threshold = 1}));
  CHECK(check_golden(picture, path, {.tolerance = 254, .max_pixels = 95, .threshold = 0.9}));
}

TEST_CASE_FIXTURE(Golden, "a test framework prints a golden result as its explanation") {
  CHECK(std::string(doctest::toString(check_golden(changed, path)).c_str()) == Has{"title.png"});
}

TEST_CASE_FIXTURE(Golden, "an update refuses a type of file that the next run would fail against") {
  const UpdateVariable updating("1");
  const GoldenResult result = check_golden(changed, folder / "lossy.jpg");
  CHECK_FALSE(result);
  CHECK(result.explanation == Has{"use a .png golden"});
  CHECK(folder.listing() == "title.png");
}
