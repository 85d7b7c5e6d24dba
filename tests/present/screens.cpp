#include "screens.hpp"

#include <cstdlib>
#include <sstream>
#include <thread>

namespace softblit::test {
namespace {

using namespace std::chrono_literals;

void set_variable(const std::string& name, const char* value) {
#ifdef _WIN32
  _putenv_s(name.c_str(), value != nullptr ? value : "");
#else
  value != nullptr ? setenv(name.c_str(), value, 1) : unsetenv(name.c_str());
#endif
}

Surface backgrounds_of(const CellGrid& grid) {
  Surface colors(grid.size(), Format::bgrx32);
  for (int i = 0; i < grid.width() * grid.height(); ++i) {
    const Point at = {i % grid.width(), i / grid.width()};
    colors.set_pixel(at, grid.cell(at).background);
  }
  return colors;
}

}  // namespace

Surface expected_screen(const View& frame, Size screen, Point origin, int scale) {
  const Surface over_black = convert(frame, Format::bgrx32);
  Surface result(screen, Format::bgrx32);
  for (int y = 0; y < frame.height() * scale; ++y) {
    for (int x = 0; x < frame.width() * scale; ++x) {
      result.set_pixel({origin.x + x, origin.y + y}, over_black.pixel({x / scale, y / scale}));
    }
  }
  return result;
}

Surface pixels_of(const CellGrid& screen) {
  Surface pixels({screen.width(), 2 * screen.height()}, Format::bgrx32);
  for (int y = 0; y < pixels.height(); ++y) {
    for (int x = 0; x < pixels.width(); ++x) {
      const Cell cell = screen.cell({x, y / 2});
      const bool inked = cell.character != U' ' && (cell.character != U'▄' || y % 2 == 1);
      pixels.set_pixel({x, y}, inked ? cell.foreground : cell.background);
    }
  }
  return pixels;
}

bool look_alike(const CellGrid& a, const CellGrid& b) {
  return a.text() == b.text() && difference(pixels_of(a), pixels_of(b)).empty() &&
         difference(backgrounds_of(a), backgrounds_of(b)).empty();
}

void present_random_damage(Presenter& presenter, Size size, Format format, int frames,
                           const std::function<void(const View& expected)>& check) {
  Random random(static_cast<unsigned>(format));
  Surface frame = random.picture(size, format);
  Surface expected = frame;
  presenter.present(frame);
  check(expected);
  for (int i = 1; i < frames; ++i) {
    INFO(format, ", frame ", i);
    random.paint(frame);
    std::vector<Rect> damage(random.between(0, 4));
    for (Rect& area : damage) {
      area = {random.between(-3, size.w), random.between(-3, size.h), random.between(0, size.w),
              random.between(0, size.h)};
      const View changed = frame.sub(area);
      for (int y = 0; y < changed.height(); ++y) {
        std::ranges::copy(changed.row(y), expected.sub(area).row(y).begin());
      }
    }
    presenter.present(frame, damage);
    check(expected);
  }
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 30s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(2ms);
  }
  return true;
}

std::string await(Presenter& presenter, const Event& wanted) {
  std::ostringstream others;
  const bool came = eventually([&] {
    while (const std::optional<Event> event = presenter.poll()) {
      if (*event == wanted) {
        return true;
      }
      others << "; " << *event;
    }
    return false;
  });
  return came ? "" : "it never came" + others.str();
}

std::string await_text(Presenter& presenter, std::size_t bytes) {
  std::string text;
  eventually([&] {
    const std::optional<Event> event = presenter.poll();
    text += event && event->is<TextInput>() ? event->as<TextInput>()->text : "";
    return text.size() >= bytes;
  });
  return text;
}

ScopedVariable::ScopedVariable(std::string name, const char* value) : name_(std::move(name)) {
  if (const char* earlier = std::getenv(name_.c_str())) {
    earlier_ = earlier;
  }
  set_variable(name_, value);
}

ScopedVariable::~ScopedVariable() {
  set_variable(name_, earlier_ ? earlier_->c_str() : nullptr);
}

}  // namespace softblit::test
