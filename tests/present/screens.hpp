// What the tests of every presenter share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <softblit/present.hpp>

#include "support/pictures.hpp"

namespace softblit::test {

/// What a screen of that size should show, in bgrx32: `frame` at `scale` and at `origin`, on black.
Surface expected_screen(const View& frame, Size screen, Point origin = {}, int scale = 1);

/// The pixels that a screen of half blocks and spaces shows, in bgrx32.
Surface pixels_of(const CellGrid& screen);

/// Whether both are equal, but for the foreground of spaces.
bool look_alike(const CellGrid& a, const CellGrid& b);

/// Presents a random frame, then changes it everywhere but reports only a few rectangles, some of
/// them partly outside it. After each frame it calls `check` with what should be showing.
void present_random_damage(Presenter& presenter, Size size, Format format, int frames,
                           const std::function<void(const View& expected)>& check);

/// Whether `condition` comes true within half a minute.
bool eventually(const std::function<bool()>& condition);

/// Polls until `wanted` comes, for half a minute at most. Empty if it does, and otherwise the
/// events that came instead: `CHECK(await(presenter, event) == "")`.
std::string await(Presenter& presenter, const Event& wanted);

/// Polls until there has been that much text, and returns it.
std::string await_text(Presenter& presenter, std::size_t bytes);

/// Sets an environment variable, or removes it, for as long as this lives.
class ScopedVariable {
 public:
  ScopedVariable(std::string name, const char* value);
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable();

 private:
  std::string name_;
  std::optional<std::string> earlier_;
};

}  // namespace softblit::test
