// The bytes to and from a terminal, in the forms that xterm uses.
#include <climits>
#include <sstream>

#include "screens.hpp"
#include "terminal/decoder.hpp"
#include "terminal/encoder.hpp"

using namespace softblit;
using namespace softblit::test;
using detail::InputDecoder;
using detail::ScreenEncoder;

namespace {

/// The events for `bytes`, which arrive `piece` at a time.
std::string decoded(std::string_view bytes, std::size_t piece) {
  std::ostringstream text;
  InputDecoder decoder(
      [&](const Event& event) { text << (text.tellp() > 0 ? "; " : "") << event; });
  for (std::size_t at = 0; at < bytes.size(); at += piece) {
    decoder.feed(bytes.substr(at, piece));
  }
  decoder.give_up();
  return text.str();
}

Color xterm_color(int index) {
  constexpr std::uint8_t levels[] = {0, 95, 135, 175, 215, 255};
  if (index >= 232) {
    const auto grey = static_cast<std::uint8_t>(8 + 10 * (index - 232));
    return {grey, grey, grey};
  }
  return {levels[(index - 16) / 36], levels[(index - 16) / 6 % 6], levels[(index - 16) % 6]};
}

int distance(Color a, Color b) {
  return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

}  // namespace

TEST_CASE("a terminal's keys, text and mouse are decoded, however the bytes are split") {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"aZ", "KeyDown a; TextInput a; KeyDown shift+z; TextInput Z"},
      {"é飞🛸", "TextInput é; TextInput 飞; TextInput 🛸"},
      {"\r\t\x7F\x01", "KeyDown enter; KeyDown tab; KeyDown backspace; KeyDown control+a"},
      {"\033[A\033OD\033[1;6C", "KeyDown up; KeyDown left; KeyDown control+shift+right"},
      {"\033[3~\033[24;3~\033OP\033[Z",
       "KeyDown del; KeyDown alt+f12; KeyDown f1; KeyDown shift+tab"},
      {"\033", "KeyDown escape"},
      {"\033\033[B", "KeyDown escape; KeyDown down"},
      {"\033x\033[", "KeyDown alt+x; KeyDown alt+left_bracket"},
      {"\033[<0;3;2M\033[<32;4;2M\033[<2;400;2m",
       "MouseDown left (2, 1); MouseMove (3, 1); MouseUp right (399, 1)"},
      {"\033[<65;1;1M\033[<128;1;1M", "MouseWheel up -1 right 0 (0, 0)"},
      {"\033[O\033[I", "Focus lost; Focus gained"},
      {"\033[?1;2c\033[99999999999~\xFF\xE9 ", "KeyDown space; TextInput  "},
      {"\033[1;\033[A\xC2\x9B", "KeyDown up"},
  };
  for (const auto& [bytes, events] : cases) {
    for (const std::size_t piece : {1, 2, 100}) {
      CHECK(decoded(bytes, piece) == events);
    }
  }
}

TEST_CASE("no bytes from a terminal make text that holds a control character") {
  Random random(1);
  int texts = 0;
  InputDecoder decoder([&](const Event& event) {
    if (const auto* input = event.as<TextInput>()) {
      ++texts;
      REQUIRE(
          std::ranges::none_of(input->text, [](unsigned char c) { return c < 32 || c == 127; }));
    }
  });
  for (int i = 0; i < 20000; ++i) {
    const char any = static_cast<char>(random.channel());
    decoder.feed(
        std::string(1, random.one_in(2) ? any : random.pick(std::string("\033\033[[<;9M"))));
  }
  CHECK(texts > 1000);
}

TEST_CASE("an overlong sequence is dropped whole, however it is split") {
  for (const std::size_t length : {62, 63, 64, 500}) {
    for (const std::size_t piece : {1, 7, 64, 1000}) {
      CHECK(decoded("\033[" + std::string(length, '6') + "Ax", piece) == decoded("x", 1));
    }
  }
}

TEST_CASE("only the cells that changed are sent, and nothing if none did") {
  ScreenEncoder encoder(true);
  CellGrid screen({80, 24}, {U'.', {1, 2, 3}, {4, 5, 6}});
  const std::string whole(encoder.encode(screen));
  CHECK(std::ranges::count(whole, '.') == 80 * 24);
  CHECK(whole.find_first_of("\r\n") == std::string::npos);
  CHECK(encoder.encode(screen).empty());

  screen.write({78, 23}, "ab", {255, 0, 10});
  CHECK(encoder.encode(screen) ==
        "\033[?2026h\033[24;79H\033[38;2;255;0;10m\033[48;2;4;5;6mab\033[?2026l");
  encoder.forget();
  CHECK(std::ranges::count(encoder.encode(screen), '.') == 80 * 24 - 2);
}

TEST_CASE("without true colour, each colour is sent as the nearest of xterm's") {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    const std::uint8_t red = random.channel();
    const Color color = round % 2 == 0 ? Color{red, random.channel(), random.channel()}
                                       : Color{red, red, static_cast<std::uint8_t>(red ^ 5)};
    const std::string bytes(ScreenEncoder(false).encode(CellGrid({1, 1}, {.background = color})));
    const int sent = std::stoi(bytes.substr(bytes.find("48;5;") + 5));
    int least = INT_MAX;
    for (int index = 16; index < 256; ++index) {
      least = std::min(least, distance(color, xterm_color(index)));
    }
    REQUIRE_MESSAGE(distance(color, xterm_color(sent)) == least, color);
  }
}
