#include "diff/report.hpp"

#include <algorithm>

#include "io/errors.hpp"
#include "io/output.hpp"

namespace softblit::tool {
namespace {

using namespace detail;

constexpr std::string_view page_start = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>softblit diff</title>
<style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { margin: 1.5rem; overflow-wrap: anywhere; }
h1 { font-size: 1.4rem; margin: 0; }
h2 { font-size: 1.05rem; margin: 0; }
p { margin: .25rem 0 .75rem; }
section, details { border-top: 1px solid #8886; margin-top: 1.25rem; padding-top: 1rem; }
.status { border-radius: .25rem; color: white; font-size: .8rem; padding: .15rem .5rem; }
.different, .error { background: #b3261e; }
.missing, .extra { background: #8a5a00; }
.figures { display: grid; gap: 1rem; grid-template-columns: repeat(3, minmax(0, 1fr)); }
figure { margin: -6px; overflow: auto; padding: 6px; }
figcaption, .none { opacity: .7; }
img { background: repeating-conic-gradient(#ccc 0 25%, #fff 0 50%) 0 0 / 16px 16px;
      border: 1px solid #8886; box-sizing: border-box; display: block; max-width: 100%; }
.picture { position: relative; width: fit-content; }
.frame { outline: 2px dashed #b3261e; outline-offset: 3px; position: absolute; }
img.enlarged, #full:checked ~ * img { image-rendering: pixelated; }
#full:checked ~ * img { box-sizing: content-box; max-width: none; }
</style>
)";

/// `text` as HTML text. Every name and message goes through this.
std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : printable(text)) {
    if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
      html += "&#" + std::to_string(letter) + ';';
    } else {
      html += letter;
    }
  }
  return html;
}

std::string base64(std::span<const std::byte> bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(bytes.size() - at, 3);
    std::uint32_t group = 0;
    for (std::size_t i = 0; i < count; ++i) {
      group |= static_cast<std::uint32_t>(bytes[at + i]) << (16 - 8 * i);
    }
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
  }
  return text;
}

std::string frame_round(Rect area, Size whole) {
  const auto percent = [](int part, int of) { return std::to_string(100.0 * part / of) + "%;"; };
  return R"(<div class="frame" style="left:)" + percent(area.x, whole.w) +
         "top:" + percent(area.y, whole.h) + "width:" + percent(area.w, whole.w) +
         "height:" + percent(area.h, whole.h) + "\"></div>";
}

std::string section(const Outcome& outcome) {
  const std::string status(to_string(outcome.status));
  return "<section>\n<h2><span class=\"status " + status + "\">" + status + "</span> " +
         escaped(outcome.pair.name) + "</h2>\n<p>" + escaped(outcome.message) +
         (outcome.updated ? "; updated" : "") + "</p>\n<div class=\"figures\">\n" +
         outcome.figures + "</div>\n</section>\n";
}

std::string heading(const DiffRequest& request, const Outcomes& outcomes) {
  std::string html = "<h1>" + escaped(outcomes.summary()) + "</h1>\n<p>Expected: <code>" +
                     escaped(utf8(request.expected)) + "</code><br>Actual: <code>" +
                     escaped(utf8(request.actual)) + "</code></p>\n";
  if (outcomes.count(Status::same) < outcomes.all.size()) {
    html += "<input type=\"checkbox\" id=\"full\"> <label for=\"full\">Full size</label>\n";
  }
  return html;
}

std::string list_of_same(const Outcomes& outcomes) {
  std::string items;
  for (const Outcome& outcome : outcomes.all) {
    if (outcome.status == Status::same) {
      items += "<li>" + escaped(outcome.pair.name) + "</li>\n";
    }
  }
  return items.empty() ? ""
                       : "<details>\n<summary>" + std::to_string(outcomes.count(Status::same)) +
                             " same</summary>\n<ul>\n" + items + "</ul>\n</details>\n";
}

}  // namespace

std::string report_figure(std::string_view caption, const View& picture, Rect marked) {
  std::string html = "<figure><figcaption>" + escaped(caption);
  if (picture.empty()) {
    return html + "</figcaption><div class=\"none\">&mdash;</div></figure>\n";
  }
  // Sprites are too small to judge at their own size.
  const int zoom = std::clamp(384 / std::max(picture.width(), picture.height()), 1, 16);
  html += ", " + to_text(picture.size());
  html += zoom > 1 ? " at " + std::to_string(zoom * 100) + "%" : "";
  html += R"(</figcaption><div class="picture"><img alt=")" + escaped(caption) + "\" width=\"" +
          std::to_string(picture.width() * zoom) + (zoom > 1 ? "\" class=\"enlarged" : "");
  html += "\" src=\"data:image/png;base64,";
  html += base64(encode_image(picture, FileType::png, {.compression = 3})) + "\">";
  html += zoom == 1 && !marked.empty() ? frame_round(marked, picture.size()) : "";
  return html + "</div></figure>\n";
}

void write_report(const DiffRequest& request, const Outcomes& outcomes) {
  create_parents(request.report);
  write_file(request.report, [&](Output& output) {
    const auto put = [&](std::string_view html) { output.write(html.data(), html.size()); };
    put(page_start);
    put(heading(request, outcomes));
    for (const Outcome& outcome : outcomes.all) {
      if (outcome.status != Status::same) {
        put(section(outcome));
      }
    }
    put(list_of_same(outcomes));
    put("</html>\n");
  });
}

}  // namespace softblit::tool
