#include "diff/pairs.hpp"

#include <set>

#include "io/errors.hpp"

namespace softblit::tool {
namespace {

namespace fs = std::filesystem;
using namespace detail;

/// The files at any depth, by their paths from `root`.
std::set<fs::path> files_under(const fs::path& root) {
  std::set<fs::path> files;
  naming(display_name(root), [&] {
    constexpr auto links_too = fs::directory_options::follow_directory_symlink;
    for (const auto& entry : fs::recursive_directory_iterator(root, links_too)) {
      if (!entry.is_directory()) {
        files.insert(entry.path().lexically_relative(root));
      }
    }
  });
  return files;
}

fs::file_status status_of(const fs::path& path) {
  return naming(display_name(path), [&] { return fs::status(path); });
}

/// Throws if `output` is an input, or lies in one.
void protect_inputs(const fs::path& output, const DiffRequest& request) {
  if (output.empty()) {
    return;
  }
  naming(display_name(output), [&] {
    fs::path place = fs::weakly_canonical(fs::absolute(output));
    for (; place.has_relative_path(); place = place.parent_path()) {
      std::error_code not_there;
      if (fs::equivalent(place, request.expected, not_there) ||
          fs::equivalent(place, request.actual, not_there)) {
        throw Error("writing there would change what is being compared");
      }
    }
  });
}

/// A diff picture has its image's name, made into a PNG's.
fs::path out_for(const fs::path& name, const DiffRequest& request) {
  if (request.out.empty()) {
    return {};
  }
  return (request.out / name).concat(file_type_for(name) == FileType::png ? "" : ".png");
}

Pairs pair_directories(const DiffRequest& request, bool has_expected) {
  const auto expected = has_expected ? files_under(request.expected) : std::set<fs::path>();
  const auto actual = files_under(request.actual);
  std::set<fs::path> names = expected;
  names.insert(actual.begin(), actual.end());

  Pairs pairs = {.from_directories = true};
  for (const fs::path& name : names) {
    if (file_type_for(name)) {
      pairs.all.push_back({utf8(name.generic_u8string()), request.expected / name,
                           request.actual / name, out_for(name, request), expected.contains(name),
                           actual.contains(name)});
    } else {
      ++pairs.not_images;
    }
  }
  if (pairs.all.empty()) {
    throw Error("there are no PNG, JPEG, GIF or BMP files in " + display_name(request.expected) +
                " or " + display_name(request.actual));
  }
  return pairs;
}

}  // namespace

Pairs find_pairs(const DiffRequest& request) {
  protect_inputs(request.out, request);
  const fs::file_status expected = status_of(request.expected);
  const bool has_expected = exists(expected) || !request.update;
  const bool directories = is_directory(expected) || is_directory(status_of(request.actual));
  // In a directory, only what has an image's name is compared.
  if (!directories || file_type_for(request.report)) {
    protect_inputs(request.report, request);
  }
  if (directories) {
    return pair_directories(request, has_expected);
  }
  return {{{utf8(request.actual), request.expected, request.actual, request.out, has_expected}}};
}

}  // namespace softblit::tool
