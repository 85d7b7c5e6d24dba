#include "sheet/atlas.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "io/errors.hpp"
#include "sheet/frame_order.hpp"

namespace softblit::detail {
namespace {

using Json = nlohmann::json;

/// Each tag lists its frames, so a small file could otherwise ask for gigabytes.
constexpr std::size_t max_tagged_frames = std::size_t{1} << 24;

std::string in_quotes(const std::string& text) {
  return Json(text).dump();
}

[[noreturn]] void refuse(const std::string& key, const Json& value, const std::string& wanted) {
  constexpr std::size_t short_text = 40;
  const bool is_short =
      value.is_string() ? value.get<std::string>().size() <= short_text : value.is_primitive();
  throw Error(in_quotes(key) + " is " +
              (is_short ? value.dump() : std::string("a JSON ") + value.type_name()) + ", not " +
              wanted);
}

/// Null if `object` has no such member, or if its value is null.
const Json* find(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  return found != object.end() && !found->is_null() ? &*found : nullptr;
}

/// The same, but it must be of the type of `example` if it is there.
const Json* find(const Json& object, const std::string& key, const Json& example) {
  const Json* value = find(object, key);
  if (value != nullptr && value->type() != example.type()) {
    refuse(key, *value, std::string("a JSON ") + example.type_name());
  }
  return value;
}

const Json& required(const Json* value, const std::string& key) {
  if (value == nullptr) {
    throw Error(in_quotes(key) + " is missing");
  }
  return *value;
}

std::string text_of(const Json& object, const std::string& key) {
  const Json* value = find(object, key, "");
  return value != nullptr ? value->get<std::string>() : "";
}

/// Aseprite writes some numbers as strings, and other tools write 16.0.
int number_of(const Json& object, const std::string& key, int low, int high) {
  const Json& value = required(find(object, key), key);
  const Json number =
      value.is_string() ? Json::parse(value.get<std::string>(), nullptr, false) : Json();
  const Json& parsed = value.is_string() ? number : value;
  const double real = parsed.is_number() ? parsed.get<double>() : NAN;
  if (!(real >= low && real <= high && real == std::floor(real))) {
    refuse(key, value,
           "a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  }
  return static_cast<int>(real);
}

int optional_number_of(const Json& object, const std::string& key, int high) {
  return find(object, key) != nullptr ? number_of(object, key, 0, high) : 0;
}

Point point_of(const Json& object, int lowest) {
  return {number_of(object, "x", lowest, max_side), number_of(object, "y", lowest, max_side)};
}

Size size_of(const Json& object) {
  return {number_of(object, "w", 0, max_side), number_of(object, "h", 0, max_side)};
}

AtlasFrame read_frame(const Json& json) {
  const auto part = [&](const std::string& key, auto read) {
    if (const Json* object = find(json, key, Json::object())) {
      naming(in_quotes(key), [&] { read(*object); });
    }
  };
  AtlasFrame result;
  const Json* rotated = find(json, "rotated", true);
  result.rotated = rotated != nullptr && rotated->get<bool>();
  required(find(json, "frame"), "frame");
  part("frame", [&](const Json& area) {
    const Point at = point_of(area, 0);
    // The size is that of the upright frame, even where it lies turned.
    const Size size = size_of(area);
    result.area = {at.x, at.y, result.rotated ? size.h : size.w, result.rotated ? size.w : size.h};
  });
  SheetFrame& frame = result.frame;
  part("spriteSourceSize", [&](const Json& trim) { frame.offset = point_of(trim, -max_side); });
  part("sourceSize", [&](const Json& size) { frame.size = size_of(size); });
  frame.duration = std::chrono::milliseconds(
      optional_number_of(json, "duration", static_cast<int>(max_frame_duration.count())));
  return result;
}

Direction direction_of(const Json& tag) {
  const std::map<std::string, Direction> directions = {
      {"", Direction::forward},
      {"forward", Direction::forward},
      {"reverse", Direction::reverse},
      {"pingpong", Direction::ping_pong},
      {"pingpong_reverse", Direction::ping_pong_reverse}};
  const auto found = directions.find(text_of(tag, "direction"));
  if (found == directions.end()) {
    refuse("direction", tag["direction"], "forward, reverse, pingpong or pingpong_reverse");
  }
  return found->second;
}

class AtlasParser {
 public:
  explicit AtlasParser(std::span<const std::byte> file)
      : text_(reinterpret_cast<const char*>(file.data()), file.size()) {}

  Atlas parse() {
    const Json root = parse_json(nullptr);
    const Json* meta = find(root, "meta", Json::object());
    if (const Json* pages = find(root, "textures", Json::array())) {
      for (const Json& page : *pages) {
        atlas_.images.push_back(text_of(page, "image"));
        add_listed_frames(required(find(page, "frames", Json::array()), "frames"));
      }
    } else {
      atlas_.images.push_back(meta != nullptr ? text_of(*meta, "image") : "");
      add_frames(required(find(root, "frames"), "frames"));
    }
    if (atlas_.frames.empty()) {
      throw Error("it has no frames");
    }
    if (const Json* tags = meta != nullptr ? find(*meta, "frameTags", Json::array()) : nullptr) {
      add_tags(*tags);
    }
    if (const Json* animations = find(root, "animations", Json::object())) {
      add_animations(*animations);
    }
    return std::move(atlas_);
  }

 private:
  Json parse_json(const Json::parser_callback_t& callback) const {
    try {
      return Json::parse(text_, callback, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
      // It starts with an id in brackets, and may end with any amount of the file.
      const std::string message = error.what();
      const std::size_t start = message.find("] ") + 2;
      throw Error("not valid JSON: " + message.substr(start, message.find("; last read") - start));
    }
  }

  /// A Json sorts its keys, and the ordered kind takes quadratic time. So a second pass, which
  /// keeps no values, lists them.
  std::vector<std::string> frame_keys() const {
    std::vector<std::string> keys;
    bool in_frames = false;
    parse_json([&](int depth, Json::parse_event_t event, const Json& parsed) {
      if (event == Json::parse_event_t::key && depth == 1) {
        in_frames = parsed == "frames";
        keys.resize(in_frames ? 0 : keys.size());
      } else if (event == Json::parse_event_t::key && depth == 2 && in_frames) {
        keys.push_back(parsed.get<std::string>());
      }
      return false;
    });
    return keys;
  }

  void add_frames(const Json& frames) {
    if (frames.is_array()) {
      add_listed_frames(frames);
      return;
    }
    if (!frames.is_object()) {
      refuse("frames", frames, "a JSON array or object");
    }
    std::vector<std::string> names = frame_keys();
    restore_numbered_order(names);
    std::set<std::string_view> seen;
    for (const std::string& name : names) {
      if (!seen.insert(name).second) {
        throw Error(next_frame_label(name) + ": its name is taken: export the array form");
      }
      add_frame(name, frames[name]);
    }
  }

  void add_listed_frames(const Json& frames) {
    for (const Json& frame : frames) {
      add_frame(naming(next_frame_label(""), [&] { return text_of(frame, "filename"); }), frame);
    }
  }

  void add_frame(const std::string& name, const Json& json) {
    AtlasFrame frame = naming(next_frame_label(name), [&] { return read_frame(json); });
    frame.frame.name = name;
    frame.image = atlas_.images.size() - 1;
    atlas_.frames.push_back(std::move(frame));
  }

  std::string next_frame_label(const std::string& name) const {
    return atlas_label("frame", atlas_.frames.size(), name);
  }

  /// Aseprite's, each a range of frames.
  void add_tags(const Json& tags) {
    const int last = static_cast<int>(atlas_.frames.size()) - 1;
    std::size_t tagged = 0;
    for (const Json& tag : tags) {
      const std::string name = naming(next_tag_label(""), [&] { return text_of(tag, "name"); });
      naming(next_tag_label(name), [&] {
        const int from = number_of(tag, "from", 0, last);
        const int to = number_of(tag, "to", from, last);
        tagged += to - from + 1;
        if (tagged > max_tagged_frames) {
          throw Error("the tags list over " + std::to_string(max_tagged_frames) + " frames in all");
        }
        atlas_.tags.push_back({name, frame_range(from, to), direction_of(tag),
                               optional_number_of(tag, "repeat", INT32_MAX)});
      });
    }
  }

  /// TexturePacker's, each a list of frame names.
  void add_animations(const Json& animations) {
    std::map<std::string_view, int> indices;
    for (int index = 0; index < std::ssize(atlas_.frames); ++index) {
      indices.emplace(atlas_.frames[index].frame.name, index);
    }
    for (const auto& animation : animations.items()) {
      SheetTag tag = {.name = animation.key()};
      naming(next_tag_label(tag.name), [&] {
        for (const Json& name : required(find(animations, tag.name, Json::array()), tag.name)) {
          const auto found = indices.find(name.is_string() ? name.get<std::string>() : "");
          if (!name.is_string() || found == indices.end()) {
            refuse("entry " + std::to_string(tag.frames.size()), name, "the name of a frame");
          }
          tag.frames.push_back(found->second);
        }
      });
      atlas_.tags.push_back(std::move(tag));
    }
  }

  std::string next_tag_label(const std::string& name) const {
    return atlas_label("tag", atlas_.tags.size(), name);
  }

  std::string_view text_;
  Atlas atlas_;
};

}  // namespace

Atlas parse_atlas(std::span<const std::byte> file) {
  return AtlasParser(file).parse();
}

std::string atlas_label(std::string_view kind, std::size_t index, const std::string& name) {
  return std::string(kind) + " " + std::to_string(index) +
         (name.empty() ? "" : " (" + in_quotes(name) + ")");
}

}  // namespace softblit::detail
