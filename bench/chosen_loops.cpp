// Loops of the user's own choosing.
#include <utility>

#include <softblit/codecs.hpp>

#include "loop.hpp"

namespace softblit::bench {
namespace {

constexpr std::array art_names = {"fill", "opaque", "soft", "noisy", "disc", "keyed"};

Art parse_art(std::string_view name) {
  const auto found = std::ranges::find(art_names, name);
  if (found == art_names.end()) {
    throw Error("--art: try fill, opaque, soft, noisy, disc or keyed");
  }
  return static_cast<Art>(found - art_names.begin());
}

/// The values that `names` stand for: every one for "all", and `usual` if there are no names.
template <class T, std::size_t Count>
std::vector<T> choose(const std::vector<std::string>& names, T (*parse)(std::string_view),
                      const std::array<T, Count>& all, T usual) {
  if (names == std::vector<std::string>{"all"}) {
    return {all.begin(), all.end()};
  }
  std::vector<T> chosen(std::max<std::size_t>(names.size(), 1), usual);
  std::ranges::transform(names, chosen.begin(), parse);
  return chosen;
}

BlitOptions take_options(Flags& flags) {
  BlitOptions options;
  options.opacity = flags.take_number("--opacity", 0, 255).value_or(255);
  options.tint = parse_color(flags.take("--tint").value_or("FFFFFF"));
  if (const auto key = flags.take("--key")) {
    options.key = Key::color(parse_color(*key));
  }
  options.dither = flags.take_switch("--dither");
  return options;
}

}  // namespace

std::vector<Loop> take_chosen_loops(Flags& flags) {
  const std::size_t flag_count = flags.rest().size();
  Loop loop = {.art = parse_art(flags.take("--art").value_or("soft")),
               .options = take_options(flags)};
  Format usual_source = loop.art == Art::keyed ? Format::bgrx32 : Format::bgra32_premul;
  if (const auto file = flags.take("--image")) {
    loop.image = std::make_shared<Surface>(load_image(*file));
    loop.art = loop.options.key ? Art::keyed : Art::disc;
    usual_source = loop.options.key ? Format::bgrx32 : Format::bgra32_premul;
  } else if (loop.art == Art::keyed) {
    loop.options.key = Key::color(key_color);
  } else if (loop.is_fill()) {
    loop.options.tint.a = std::exchange(loop.options.opacity, 255);
  }
  const auto sources = choose(flags.take_list("--source"), parse_format, all_formats, usual_source);
  const auto dsts = choose(flags.take_list("--dst"), parse_format, all_formats, Format::bgrx32);
  const auto blends = choose(flags.take_list("--blend"), parse_blend, all_blends, Blend::over);

  std::vector<Loop> loops;
  if (flags.rest().size() == flag_count) {
    return loops;
  }
  for (const Format source : sources) {
    for (const Format dst : dsts) {
      for (const Blend blend : blends) {
        loop.name = std::string(loop.is_fill() ? "fill" : to_string(source)) + "/" +
                    std::string(to_string(blend)) + "/" + std::string(to_string(dst));
        loop.source = source;
        loop.dst = dst;
        loop.options.blend = blend;
        loops.push_back(loop);
      }
    }
  }
  return loops;
}

std::vector<Size> take_sizes(Flags& flags) {
  std::vector<Size> sizes;
  for (const std::string& text : flags.take_list("--size")) {
    const std::size_t x = text.find('x');
    const auto side = [](const std::string& digits) {
      return parse_number("--size", digits, 1, 8192);
    };
    sizes.push_back({side(text.substr(0, x)), side(text.substr(x + 1))});
  }
  return sizes;
}

}  // namespace softblit::bench
