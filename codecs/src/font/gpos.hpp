#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace softblit::detail {

/// The pair kerning in an OpenType GPOS table. FreeType reads only the older `kern` table, which
/// most newer fonts lack. A corrupt table gives wrong kerning or none, and nothing worse.
class GposKerning {
 public:
  GposKerning() = default;
  explicit GposKerning(std::vector<std::uint8_t> table);

  bool empty() const { return features_.empty(); }

  /// In font units, for two glyph indices.
  int between(unsigned first, unsigned second) const;

 private:
  /// Where each of its pair subtables starts. The first that knows a pair settles it.
  using Lookup = std::vector<std::size_t>;
  /// The kerning of one script or language: the sum of its lookups.
  using Feature = std::vector<Lookup>;

  Feature read_feature(std::size_t feature, int& budget) const;

  std::optional<int> pair_value(std::size_t subtable, unsigned first, unsigned second) const;
  std::optional<std::size_t> coverage_index(std::size_t coverage, unsigned glyph) const;
  std::size_t class_of(std::size_t classes, unsigned glyph) const;
  std::optional<std::size_t> find_record(std::size_t list, std::size_t record_bytes,
                                         std::size_t last_field, unsigned glyph) const;

  /// The big-endian word there, or 0 beyond the table.
  std::size_t word(std::size_t at) const;
  /// Where the offset that lies `field` bytes into `parent` points.
  std::size_t child(std::size_t parent, std::size_t field) const;

  std::vector<std::uint8_t> table_;
  std::vector<Feature> features_;
};

}  // namespace softblit::detail
