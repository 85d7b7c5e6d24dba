#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <softblit/present/event.hpp>

namespace softblit::detail {

/// Turns what a terminal sends into events. There is no KeyUp, and mouse positions are in cells.
class InputDecoder {
 public:
  explicit InputDecoder(std::function<void(Event)> emit) : emit_(std::move(emit)) {}

  /// The bytes may begin and end anywhere in a sequence.
  void feed(std::string_view bytes);

  /// Whether the start of a sequence is waiting for its end.
  bool pending() const { return !pending_.empty(); }

  /// Stops waiting: an ESC with nothing after it was the Escape key.
  void give_up();

 private:
  /// Each returns how many bytes it used, or 0 if it needs more.
  std::size_t decode(std::string_view bytes);
  std::size_t decode_character(std::string_view bytes, bool alt);
  std::size_t decode_sequence(std::string_view bytes);

  void decode_mouse(int code, Point at, bool released);

  std::function<void(Event)> emit_;
  std::string pending_;
};

}  // namespace softblit::detail
