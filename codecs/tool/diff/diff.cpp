#include <algorithm>
#include <atomic>
#include <future>
#include <iostream>
#include <thread>

#include "diff/report.hpp"
#include "io/errors.hpp"
#include "json.hpp"
#include "terminal.hpp"

namespace softblit::tool {
namespace {

/// On every core.
Outcomes process_all(const Pairs& pairs, const DiffRequest& request) {
  const std::size_t count = pairs.all.size();
  Outcomes outcomes = {std::vector<Outcome>(count), pairs.not_images};
  Progress progress(count);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < count; i = next++) {
      outcomes.all[i] = process(pairs.all[i], request, pairs.from_directories);
      progress.step();
    }
  };
  std::vector<std::future<void>> others;
  while (others.size() + 1 < count && others.size() + 1 < std::thread::hardware_concurrency()) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) {
    other.get();
  }
  return outcomes;
}

void print_line(const Outcome& outcome, bool named) {
  std::cout << to_string(outcome.status) << ": ";
  if (named) {
    std::cout << detail::printable(outcome.pair.name) << ": ";
  }
  std::cout << outcome.message << (outcome.updated ? "; updated\n" : "\n");
}

void print_directories(const Outcomes& outcomes, bool json) {
  if (json) {
    std::cout << to_json(outcomes) << '\n';
    return;
  }
  for (const Outcome& outcome : outcomes.all) {
    if (outcome.status != Status::same && outcome.status != Status::error) {
      print_line(outcome, true);
    }
  }
  std::cout << outcomes.summary() << '\n';
}

void print_pair(const Outcome& outcome, bool json) {
  if (outcome.status == Status::error) {
    return;
  }
  if (json) {
    std::cout << to_json(outcome) << '\n';
  } else {
    print_line(outcome, false);
  }
}

}  // namespace

ExitStatus run(const DiffRequest& request) {
  compare({}, {}, request.compare);  // A bad option is one error, not one for each pair.
  const Pairs pairs = find_pairs(request);
  const Outcomes outcomes = process_all(pairs, request);

  ExitStatus status = exit_ok;
  for (const Outcome& outcome : outcomes.all) {
    if (outcome.status == Status::error) {
      print_error(outcome.message);
      status = exit_error;
    } else if (outcome.status != Status::same && !outcome.updated) {
      status = std::max(status, exit_different);
    }
  }
  if (pairs.from_directories) {
    print_directories(outcomes, request.json);
  } else {
    print_pair(outcomes.all.front(), request.json);
  }
  if (!request.report.empty()) {
    write_report(request, outcomes);
  }
  return status;
}

}  // namespace softblit::tool
