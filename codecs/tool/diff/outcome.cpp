#include "diff/outcome.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "diff/report.hpp"
#include "frames.hpp"
#include "io/errors.hpp"
#include "io/input.hpp"
#include "io/output.hpp"
#include "terminal.hpp"

namespace softblit::tool {
namespace {

using namespace detail;

/// Fills in the status, the message and the diff. The diff picture is drawn if it is needed.
void judge(Outcome& outcome, const DiffRequest& request, bool always_draw) {
  const Pair& pair = outcome.pair;
  if (!pair.has_actual || !pair.has_expected) {
    outcome.status = pair.has_actual ? Status::extra : Status::missing;
    outcome.message = pair.has_actual ? "there is no expected file" : "there is no actual file";
    return;
  }
  FileDiff diff = compare_files(pair, request, always_draw);
  // Most pairs are equal, so it is quicker to read the others twice.
  if (!always_draw && !diff.equal() && !(pair.out.empty() && request.report.empty())) {
    diff = compare_files(pair, request, true);
  }
  std::ostringstream text;
  text << diff;
  outcome.status = diff.equal() ? Status::same : Status::different;
  outcome.message = text.str();
  outcome.diff = std::move(diff);
}

/// The picture's own errors are left out, since the outcome's message has what matters.
std::string figure_of(std::string_view caption, const std::filesystem::path& path, int frame,
                      const LoadOptions& options) {
  try {
    return report_figure(caption, load_frame(path, frame, options));
  } catch (const Error&) {
    return report_figure(caption, {});
  }
}

std::string figures_of(const Outcome& outcome, const View& picture, const LoadOptions& options) {
  const int frame = outcome.diff ? outcome.diff->shown_frame : 0;
  const Rect bounds = outcome.diff ? outcome.diff->pixels.bounds : Rect();
  return figure_of("Expected", outcome.pair.expected, frame, options) +
         figure_of("Actual", outcome.pair.actual, frame, options) +
         report_figure("Diff", picture, bounds);
}

void accept_actual(const Pair& pair, const LoadOptions& options) {
  check_file(pair.actual, options);
  create_parents(pair.expected);
  const std::optional<FileType> type = file_type_for(pair.expected);
  if (type && type != file_type_for(pair.actual).value_or(*type)) {
    run(ConvertRequest{.in = pair.actual, .out = pair.expected, .load = options});
    return;
  }
  write_file(pair.expected, [&](Output& output) {
    for (Input input(pair.actual); !input.peek().empty();) {
      const std::span<const std::byte> piece = input.take();
      output.write(piece.data(), piece.size());
    }
  });
}

/// Calls `step`, and records its failure.
template <class Step>
void attempt(Outcome& outcome, Step step) {
  try {
    step();
  } catch (const std::exception& error) {
    outcome.status = Status::error;
    outcome.message = error.what();
  }
}

}  // namespace

std::string_view to_string(Status status) {
  constexpr std::array names = {"same", "different", "missing", "extra", "error"};
  return names.at(static_cast<std::size_t>(status));
}

Outcome process(const Pair& pair, const DiffRequest& request, bool from_directories) {
  Outcome outcome = {pair};
  attempt(outcome, [&] { judge(outcome, request, !from_directories && !pair.out.empty()); });
  attempt(outcome, [&] {
    const Surface picture = outcome.diff ? std::move(outcome.diff->picture) : Surface();
    if (!pair.out.empty() && !picture.empty()) {
      create_parents(pair.out);
      save_image(pair.out, picture, {.compression = 1});
    }
    if (outcome.status == Status::same) {
      return;
    }
    if (!request.report.empty()) {
      outcome.figures = figures_of(outcome, picture, request.load);
    }
    // An expected file that cannot be read is replaced like any other that does not match.
    if (request.update && pair.has_actual) {
      accept_actual(pair, request.load);
      outcome.updated = true;
      outcome.status = outcome.status == Status::error ? Status::different : outcome.status;
    }
  });
  return outcome;
}

std::size_t Outcomes::count(Status status) const {
  return std::ranges::count(all, status, &Outcome::status);
}

std::string Outcomes::summary() const {
  std::string text = counted(all.size(), "image");
  const char* separator = ": ";
  for (const Status status : all_statuses) {
    if (const std::size_t n = count(status); n > 0) {
      text += std::exchange(separator, ", ");
      text += status == Status::error ? counted(n, "error")
                                      : std::to_string(n) + ' ' + std::string(to_string(status));
    }
  }
  if (const auto updated = std::ranges::count(all, true, &Outcome::updated); updated > 0) {
    text += "; " + std::to_string(updated) + " updated";
  }
  return not_images == 0 ? text : text + "; " + counted(not_images, "other file") + " not compared";
}

}  // namespace softblit::tool
