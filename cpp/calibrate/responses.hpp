#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/response_rows.hpp"

namespace ogive::calibration {

/// Everyone's answers. Each is kept as its cell: the number of its category, counted through all items.
class Responses {
 public:
  /// `categories` has an entry per item.
  Responses(std::span<const int> categories, std::size_t answers) : firstCells_{0} {
    for (const int count : categories) firstCells_.push_back(firstCells_.back() + count);
    for (int item = 0; item < items(); ++item) cellItems_.resize(firstCells_[item + 1], item);
    totals_.resize(cellItems_.size());
    cells_.reserve(answers);
  }

  /// A person with no answers adds nothing to the likelihood, and is left out.
  void add(PackedAnswers answers) {
    if (answers.empty()) return;
    for (const int packed : answers)
      ++totals_[cells_.emplace_back(firstCells_[unpack(packed).item] + unpack(packed).category)];
    starts_.push_back(static_cast<int>(cells_.size()));
    longest_ = std::max(longest_, static_cast<int>(answers.size()));
  }

  int people() const { return static_cast<int>(starts_.size()) - 1; }
  int items() const { return static_cast<int>(firstCells_.size()) - 1; }
  int cells() const { return firstCells_.back(); }
  /// The most answers that anyone gave.
  int longest() const { return longest_; }
  int firstCell(int item) const { return firstCells_[item]; }
  int categories(int item) const { return firstCells_[item + 1] - firstCells_[item]; }
  Answer answerOf(int cell) const { return {cellItems_[cell], cell - firstCells_[cellItems_[cell]]}; }

  std::span<const int> of(int person) const {
    return std::span(cells_).subspan(starts_[person], starts_[person + 1] - starts_[person]);
  }
  /// How often each of the item's categories was chosen.
  std::span<const double> totals(int item) const {
    return std::span(totals_).subspan(firstCell(item), categories(item));
  }

 private:
  std::vector<int> firstCells_;
  std::vector<int> cellItems_;
  std::vector<double> totals_;
  std::vector<int> starts_{0};
  std::vector<int> cells_;
  int longest_ = 0;
};

}  // namespace ogive::calibration
