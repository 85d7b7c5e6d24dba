#include "font/gpos.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace softblit::detail {
namespace {

constexpr std::size_t pair_lookup = 2;
constexpr std::size_t extension_lookup = 9;
constexpr std::size_t x_advance_bit = 4;

/// Offsets may overlap, so a small corrupt table could list billions of subtables.
constexpr int most_parts = 1 << 16;

/// A value record has a word for each bit of its format.
std::size_t value_bytes(std::size_t format) {
  return 2 * static_cast<std::size_t>(std::popcount(format));
}

}  // namespace

GposKerning::GposKerning(std::vector<std::uint8_t> table) : table_(std::move(table)) {
  const std::size_t list = child(0, 6);
  int budget = most_parts;
  for (std::size_t i = 0; i < word(list); ++i) {
    const std::size_t record = 2 + 6 * i;
    if (word(list + record) == ('k' << 8 | 'e') && word(list + record + 2) == ('r' << 8 | 'n')) {
      Feature feature = read_feature(child(list, record + 4), budget);
      if (!feature.empty() && (features_.empty() || feature != features_.back())) {
        features_.push_back(std::move(feature));
      }
    }
  }
}

GposKerning::Feature GposKerning::read_feature(std::size_t feature, int& budget) const {
  Feature lookups;
  for (std::size_t i = 0; i < word(feature + 2) && --budget > 0; ++i) {
    const std::size_t lookup = child(child(0, 8), 2 + 2 * word(feature + 4 + 2 * i));
    Lookup subtables;
    for (std::size_t j = 0; j < word(lookup + 4) && --budget > 0; ++j) {
      const std::size_t subtable = child(lookup, 6 + 2 * j);
      if (word(lookup) == pair_lookup) {
        subtables.push_back(subtable);
      } else if (word(lookup) == extension_lookup && word(subtable + 2) == pair_lookup) {
        subtables.push_back(subtable + (word(subtable + 4) << 16 | word(subtable + 6)));
      }
    }
    if (!subtables.empty()) {
      lookups.push_back(std::move(subtables));
    }
  }
  return lookups;
}

int GposKerning::between(unsigned first, unsigned second) const {
  // The text's script is unknown, so the first that kerns this pair is taken to be it.
  for (const Feature& feature : features_) {
    int sum = 0;
    for (const Lookup& lookup : feature) {
      for (const std::size_t subtable : lookup) {
        if (const std::optional<int> value = pair_value(subtable, first, second)) {
          sum += *value;
          break;
        }
      }
    }
    if (sum != 0) {
      return sum;
    }
  }
  return 0;
}

std::optional<int> GposKerning::pair_value(std::size_t subtable, unsigned first,
                                           unsigned second) const {
  const std::optional<std::size_t> index = coverage_index(child(subtable, 2), first);
  if (!index) {
    return std::nullopt;
  }
  const std::size_t format = word(subtable + 4);
  const std::size_t pair_bytes = value_bytes(format) + value_bytes(word(subtable + 6));
  std::size_t value = 0;
  if (const bool lists_glyphs = word(subtable) == 1; lists_glyphs) {
    const auto record = find_record(child(subtable, 10 + 2 * *index), 2 + pair_bytes, 0, second);
    if (!record) {
      return std::nullopt;
    }
    value = *record + 2;
  } else {
    const std::size_t row = class_of(child(subtable, 8), first);
    const std::size_t column = class_of(child(subtable, 10), second);
    value = subtable + 16 + (row * word(subtable + 14) + column) * pair_bytes;
  }
  const std::size_t advance = value + value_bytes(format & (x_advance_bit - 1));
  return (format & x_advance_bit) != 0 ? static_cast<std::int16_t>(word(advance)) : 0;
}

std::optional<std::size_t> GposKerning::coverage_index(std::size_t coverage, unsigned glyph) const {
  if (const bool lists_glyphs = word(coverage) == 1; lists_glyphs) {
    const auto record = find_record(coverage + 2, 2, 0, glyph);
    return record ? std::optional((*record - coverage - 4) / 2) : std::nullopt;
  }
  const auto range = find_record(coverage + 2, 6, 2, glyph);
  return range ? std::optional(word(*range + 4) + glyph - word(*range)) : std::nullopt;
}

std::size_t GposKerning::class_of(std::size_t classes, unsigned glyph) const {
  if (const bool lists_glyphs = word(classes) == 1; lists_glyphs) {
    const std::size_t index = glyph - word(classes + 2);
    return index < word(classes + 4) ? word(classes + 6 + 2 * index) : 0;
  }
  const auto range = find_record(classes + 2, 6, 2, glyph);
  return range ? word(*range + 4) : 0;
}

/// Searches a count and that many sorted records, each for the glyphs from its first word to the
/// word at `last_field`.
std::optional<std::size_t> GposKerning::find_record(std::size_t list, std::size_t record_bytes,
                                                    std::size_t last_field, unsigned glyph) const {
  for (std::size_t low = 0, high = word(list); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::size_t record = list + 2 + middle * record_bytes;
    if (glyph < word(record)) {
      high = middle;
    } else if (glyph > word(record + last_field)) {
      low = middle + 1;
    } else {
      return record;
    }
  }
  return std::nullopt;
}

std::size_t GposKerning::word(std::size_t at) const {
  return at < table_.size() && at + 1 < table_.size() ? table_[at] << 8 | table_[at + 1] : 0;
}

std::size_t GposKerning::child(std::size_t parent, std::size_t field) const {
  const std::size_t offset = word(parent + field);
  return offset != 0 ? parent + offset : table_.size();
}

}  // namespace softblit::detail
