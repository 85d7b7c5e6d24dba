#include "io/output.hpp"

#include <random>
#include <string>

#include "io/errors.hpp"

namespace softblit::detail {
namespace {

namespace fs = std::filesystem;

/// The file that `path` leads to, even if it does not exist yet.
fs::path follow_links(fs::path path) {
  while (fs::is_symlink(path)) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

fs::path unused_name() {
  std::random_device random;
  return ".softblit-" + std::to_string(random()) + "-" + std::to_string(random()) + ".tmp";
}

}  // namespace

void MemoryOutput::write(const void* from, std::size_t count) {
  const auto* first = static_cast<const std::byte*>(from);
  bytes.insert(bytes.end(), first, first + count);
}

FileOutput::FileOutput(const fs::path& path) {
  const fs::file_status old = fs::status(path);  // This throws if links form a loop.
  if (is_directory(old)) {
    throw Error("is a directory, not a file");
  }
  // Renaming would get round a file's own write protection.
  if (is_regular_file(old) && !std::ofstream(path, std::ios::app)) {
    throw_errno("cannot write");
  }
  if (is_regular_file(old) || !exists(old)) {
    target_ = follow_links(path);
    temporary_.path = target_.parent_path() / unused_name();
  }
  file_.open(temporary_.path.empty() ? path : temporary_.path, std::ios::binary);
  if (!file_) {
    throw_errno("cannot create");
  }
  if (is_regular_file(old)) {
    std::error_code not_on_every_file_system;
    fs::permissions(temporary_.path, old.permissions(), not_on_every_file_system);
  }
}

FileOutput::Temporary::~Temporary() {
  if (!path.empty()) {
    std::error_code nobody_to_tell;
    fs::remove(path, nobody_to_tell);
  }
}

void FileOutput::write(const void* bytes, std::size_t count) {
  if (!file_.write(static_cast<const char*>(bytes), static_cast<std::streamsize>(count))) {
    throw_errno("cannot write");
  }
}

void FileOutput::commit() {
  file_.close();
  if (!file_) {
    throw_errno("cannot write");
  }
  if (!temporary_.path.empty()) {
    fs::rename(temporary_.path, target_);
    temporary_.path.clear();
  }
}

void write_file(const fs::path& path, const std::function<void(Output&)>& write) {
  naming(display_name(path), [&] {
    FileOutput output(path);
    write(output);
    output.commit();
  });
}

void create_parents(const fs::path& path) {
  if (const fs::path folder = path.parent_path(); !folder.empty()) {
    naming(display_name(folder), [&] { fs::create_directories(folder); });
  }
}

}  // namespace softblit::detail
