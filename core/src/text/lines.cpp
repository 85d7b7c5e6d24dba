#include "text/lines.hpp"

namespace softblit::detail {
namespace {

bool is_line_break(char byte) {
  return byte == '\n' || byte == '\r';
}

}  // namespace

std::int64_t Line::width(const TextOptions& options) const {
  if (known_width) {
    return *known_width;
  }
  Pen pen(options);
  for (std::string_view rest = text; !rest.empty();) {
    pen.take(rest);
  }
  return pen.right();
}

Line LineBreaker::next() {
  if (options_.wrap_width > 0) {
    return next_wrapped();
  }
  return {take_through_break(std::ranges::find_if(rest_, is_line_break) - rest_.begin())};
}

Line LineBreaker::next_wrapped() {
  /// A place where the line could end. The spaces from `length` to `resume` are then dropped.
  struct Cut {
    std::size_t length = 0;
    std::size_t resume = 0;
    std::int64_t width = 0;
  };
  Cut here;
  Cut between_words;
  Pen pen(options_);
  Breaking before = Breaking::letter;
  std::string_view ahead = rest_;
  while (!ahead.empty() && !is_line_break(ahead.front())) {
    here.resume = rest_.size() - ahead.size();
    const Breaking breaking = pen.take(ahead).breaking;
    if (breaking == Breaking::space) {
      before = breaking;
      continue;
    }
    // A dash that starts a word is a sign, and stays with it.
    const bool is_sign =
        breaking == Breaking::dash && (before == Breaking::space || here.length == 0);
    if (may_break(before, breaking)) {
      between_words = here;
    }
    const bool overflows = pen.right() > options_.wrap_width && breaking != Breaking::mark;
    if (overflows && here.length == 0 && here.resume > 0) {
      // An indent that leaves no room for anything else is dropped.
      rest_.remove_prefix(here.resume);
      return next_wrapped();
    }
    if (overflows && here.length > 0) {
      const Cut cut = between_words.length > 0 ? between_words : here;
      const Line line = {rest_.substr(0, cut.length), cut.width};
      rest_.remove_prefix(cut.resume);
      return line;
    }
    here.length = rest_.size() - ahead.size();
    here.width = pen.right();
    before = is_sign ? Breaking::opening : breaking == Breaking::mark ? before : breaking;
  }
  // Spaces at the end count only as far as they fit.
  const std::int64_t room = std::max<std::int64_t>(here.width, options_.wrap_width);
  return {take_through_break(rest_.size() - ahead.size()), std::min(pen.right(), room)};
}

std::string_view LineBreaker::take_through_break(std::size_t length) {
  const std::string_view line = rest_.substr(0, length);
  rest_.remove_prefix(length);
  done_ = rest_.empty();
  rest_.remove_prefix(done_ ? 0 : rest_.starts_with("\r\n") ? 2 : 1);
  return line;
}

}  // namespace softblit::detail
