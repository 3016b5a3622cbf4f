#pragma once

#include <span>
#include <vector>

#include "calibrate/responses.hpp"

namespace ogive::calibration {

/// The items are cut into parts of a few neighbours, and each person's answers to a part are one pattern. Many people
/// share each pattern, so the E step adds up its logs once, and then has a row per part for each person, not one per
/// item.
class PartPatterns {
 public:
  /// Has no patterns if they would not pay: for few people, sparse answers or very many items.
  explicit PartPatterns(const Responses& responses);

  bool empty() const { return cells_.empty(); }
  std::span<const int> of(int person) const {
    return std::span(patterns_).subspan(starts_[person], starts_[person + 1] - starts_[person]);
  }
  int size() const { return static_cast<int>(cells_.size()); }

  // Tables have a row of `nodes` values per cell or per pattern.
  /// Sets each pattern's row to the sum of its cells' rows.
  void gather(std::span<const double> byCell, std::vector<double>& byPattern, int nodes) const;
  /// Adds each pattern's row to those of its cells.
  void scatter(std::span<const double> byPattern, std::span<double> byCell, int nodes) const;

 private:
  /// By pattern.
  std::vector<std::vector<int>> cells_;
  std::vector<int> patterns_;
  std::vector<int> starts_{0};
};

}  // namespace ogive::calibration
