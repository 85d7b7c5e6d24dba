// Any bytes from a terminal give the same events however they are split, and text that is text.
#include <algorithm>
#include <cstdint>
#include <vector>

#include <softblit/present.hpp>

#include "require.hpp"
#include "terminal/decoder.hpp"

using namespace softblit;
using softblit::test::require;

namespace {

std::vector<Event> decode(std::string_view bytes, std::size_t at_a_time) {
  std::vector<Event> events;
  detail::InputDecoder decoder([&](Event event) { events.push_back(std::move(event)); });
  for (std::size_t at = 0; at < bytes.size(); at += at_a_time) {
    decoder.feed(bytes.substr(at, at_a_time));
  }
  decoder.give_up();
  require(!decoder.pending(), "nothing is left waiting");
  return events;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::vector<Event> events = decode(bytes, size);
  require(events == decode(bytes, 1), "the split changes nothing");
  for (const Event& event : events) {
    if (const auto* input = event.as<TextInput>()) {
      const auto is_control = [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; };
      require(std::ranges::none_of(input->text, is_control), "text has no control characters");
      // This throws if it is not UTF-8.
      CellGrid::from_text(input->text);
    }
  }
  return 0;
}
