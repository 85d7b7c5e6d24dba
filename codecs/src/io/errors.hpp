// Code that reads or writes bytes throws only the cause. Its caller adds the file's name.
#pragma once

#include <filesystem>
#include <new>
#include <string>
#include <string_view>

#include <softblit/core/error.hpp>
#include <softblit/core/geometry.hpp>

namespace softblit::detail {

/// `path` in UTF-8.
std::string utf8(const std::filesystem::path& path);

/// Such as ".png" for "Title.PNG".
std::string lower_case_extension(const std::filesystem::path& path);

/// `text` with its control characters escaped, so that it stays one line of text on a terminal.
std::string printable(std::string_view text);

/// `path` for a message.
std::string display_name(const std::filesystem::path& path);

/// "640x480"
std::string to_text(Size size);

/// Throws "`action`: " and what errno says.
[[noreturn]] void throw_errno(std::string_view action);

/// Throws unless the option called `name` is from `low` to `high`.
void check_range(std::string_view name, long long value, long long low, long long high);

/// Calls `work`, and puts `name` before the message of any failure.
template <class Work>
auto naming(const std::string& name, Work work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    throw Error(name + ": out of memory");
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error(name + ": " + error.code().message());
  } catch (const Error& error) {
    throw Error(name + ": " + error.what());
  }
}

}  // namespace softblit::detail
