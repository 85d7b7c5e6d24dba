#include "json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "io/errors.hpp"

namespace softblit::tool {
namespace {

using Json = nlohmann::ordered_json;

/// ASCII is safe on any terminal, and a file's name need not be valid UTF-8.
std::string dump(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json describe_side(const std::filesystem::path& file, const ImageInfo& info) {
  return {{"file", detail::utf8(file)},
          {"width", info.size.w},
          {"height", info.size.h},
          {"frames", info.frames}};
}

Json describe(const Outcome& outcome) {
  Json json = {{"equal", outcome.status == Status::same},
               {"status", to_string(outcome.status)},
               {"message", outcome.message},
               {"updated", outcome.updated},
               {"different_pixels", 0},
               {"max_delta", 0},
               {"bounds", nullptr}};
  if (const auto& diff = outcome.diff) {
    json["different_pixels"] = diff->pixels.different_pixels;
    json["max_delta"] = diff->pixels.max_delta;
    if (const Rect area = diff->pixels.bounds; !area.empty()) {
      json["bounds"] = {{"x", area.x}, {"y", area.y}, {"w", area.w}, {"h", area.h}};
    }
    json["different_frames"] = diff->different_frames;
    json["same_timing"] = diff->same_timing;
    json["expected"] = describe_side(outcome.pair.expected, diff->expected);
    json["actual"] = describe_side(outcome.pair.actual, diff->actual);
  }
  return json;
}

}  // namespace

std::string to_json(const std::filesystem::path& file, const FileFacts& facts) {
  Json json = describe_side(file, facts.info);
  json["type"] = to_string(facts.info.type);
  json["format"] = to_string(facts.format);
  json["deep"] = facts.info.deep;
  for (const auto delay : facts.delays) {
    json["plays"] = facts.info.plays;
    json["delays_ms"].push_back(delay.count());
  }
  for (const Color color : facts.palette) {
    json["palette"].push_back({color.r, color.g, color.b, color.a});
  }
  return dump(json);
}

std::string to_json(const Outcome& outcome) {
  return dump(describe(outcome));
}

std::string to_json(const Outcomes& outcomes) {
  std::int64_t different_pixels = 0;
  int max_delta = 0;
  Json files = Json::array();
  for (const Outcome& outcome : outcomes.all) {
    if (const auto& diff = outcome.diff) {
      different_pixels += diff->pixels.different_pixels;
      max_delta = std::max(max_delta, diff->pixels.max_delta);
    }
    files.push_back({{"name", outcome.pair.name}});
    files.back().update(describe(outcome));
  }
  Json counts = Json::object();
  for (const Status status : all_statuses) {
    counts[std::string(to_string(status))] = outcomes.count(status);
  }
  return dump({{"equal", outcomes.count(Status::same) == outcomes.all.size()},
               {"different_pixels", different_pixels},
               {"max_delta", max_delta},
               {"counts", counts},
               {"not_images", outcomes.not_images},
               {"files", files}});
}

}  // namespace softblit::tool
