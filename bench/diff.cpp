// `softblit diff` beside odiff, each as a whole process: its time and its peak memory.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <sstream>

#include <softblit/codecs.hpp>

#include "contest/optimised.hpp"
#include "files/pictures.hpp"

using namespace softblit;
using namespace softblit::bench;
namespace fs = std::filesystem;

namespace {

using Command = std::vector<std::string>;

struct Ran {
  int status;
  double milliseconds;
};

/// What it prints goes to the file "printed".
Ran run(Command command) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  fs::remove("printed");
  const int printed = open("printed", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, printed, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, printed, STDERR_FILENO);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  const bool exited =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0 &&
      waitpid(child, &status, 0) == child && WIFEXITED(status);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  close(printed);
  if (!exited) {
    throw Error(command[0] + " could not be run");
  }
  return {WEXITSTATUS(status), time.count()};
}

std::string first_line(const fs::path& file) {
  std::string line;
  std::getline(std::ifstream(file), line);
  return line;
}

/// By GNU time, because the peak of a child of ours would include our own.
double peak_megabytes(Command command) {
  command.insert(command.begin(), {"time", "--quiet", "--format=%M", "--output=peak"});
  run(command);
  return std::stod(first_line("peak")) * 1024 / 1e6;
}

/// The path of odiff's native program, or else an empty one and the reason.
std::pair<std::string, std::string> find_odiff() {
  if (run({"sh", "-c", "command -v odiff"}).status != 0) {
    return {"", "odiff is missing: it is not on PATH"};
  }
  const std::string path = first_line("printed");
  if (first_line(path).starts_with("#!")) {
    return {"", "odiff is missing: " + path + " is only npm's launcher, which would add Node's " +
                    "start to its time. Put node_modules/@odiff/PLATFORM first on PATH"};
  }
  run({path, "--version"});
  return {path, first_line("printed")};
}

struct Entrant {
  Command command;
  int expected_status;
  std::vector<double> times = {};

  void time() {
    const Ran ran = run(command);
    if (ran.status != expected_status) {
      throw Error(command[0] + " gave the wrong answer: " + first_line("printed"));
    }
    times.push_back(ran.milliseconds);
  }

  double median() {
    std::ranges::sort(times);
    return times[times.size() / 2];
  }
};

struct Case {
  const char* name;
  const char* actual;
  bool differs;
  bool with_picture;
};

void race(const std::string& name, const Case& pair, const std::string& odiff) {
  std::vector<Entrant> entrants = {
      {{SOFTBLIT_TOOL, "diff", "expected.png", pair.actual}, pair.differs ? 1 : 0},
      {{odiff, "--threshold", "0", "expected.png", pair.actual}, pair.differs ? 22 : 0}};
  if (pair.with_picture) {
    entrants[0].command.emplace_back("--out=ours.png");
    entrants[1].command.emplace_back("theirs.png");
  }
  if (odiff.empty()) {
    entrants.pop_back();
  }
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
  for (int round = 0; round < 5 || std::chrono::steady_clock::now() < end; ++round) {
    std::ranges::for_each(entrants, &Entrant::time);
  }
  std::printf("%-36s", name.c_str());
  for (Entrant& entrant : entrants) {
    std::printf(" %8.2f ms %6.1f MB", entrant.median(), peak_megabytes(entrant.command));
  }
  if (!odiff.empty()) {
    std::printf(" %6.2fx", entrants[1].median() / entrants[0].median());
  }
  std::cout << '\n' << std::flush;
}

/// The changes start near the top, so the files have few bytes in common.
void write_pictures(Surface picture) {
  save_image("expected.png", picture);
  fs::copy_file("expected.png", "same.png", fs::copy_options::overwrite_existing);
  for (int i = 0; i < 4; ++i) {
    draw_text(picture, {picture.width() * i / 5, picture.height() * i / 4}, "changed",
              {.color = {255, 0, 0}});
  }
  save_image("changed.png", picture);
}

void race_all(std::string_view filter) {
  const auto [odiff, note] = find_odiff();
  std::printf("%s\nMedian time and peak memory of each, run in turns.\n\n%-36s %21s %21s %7s\n",
              note.c_str(), "", "softblit", "odiff", "ratio");
  constexpr Case cases[] = {{"same", "same.png", false, false},
                            {"changed", "changed.png", true, false},
                            {"changed_out", "changed.png", true, true}};
  for (const Size size : {Size{3840, 2160}, Size{800, 600}, Size{320, 240}}) {
    for (const bool photo : {false, true}) {
      std::ostringstream name;
      name << (photo ? "photo/" : "screen/") << size;
      if (name.str().find(filter) == std::string::npos) {
        continue;
      }
      write_pictures(photo ? make_photo(size, Format::rgb24)
                           : make_screenshot(size, Format::rgba32));
      for (const Case& pair : cases) {
        race(name.str() + '/' + pair.name, pair, odiff);
      }
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  require_optimised_build();
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    throw Error("usage: diff [PART_OF_A_NAME], such as photo or 320x240");
  }
  fs::create_directories(SOFTBLIT_SCRATCH);
  fs::current_path(SOFTBLIT_SCRATCH);
  race_all(argc == 2 ? argv[1] : "");
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
