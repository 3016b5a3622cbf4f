#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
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

  /// A row stands for `weight` people. One with no answers adds nothing to the likelihood, and is left out.
  void add(PackedAnswers answers, double weight = 1, int group = 0) {
    if (answers.empty()) return;
    addRow(answers, weight, group);
    ++realRows_;
    people_ += weight;
    groups_ = std::max(groups_, group + 1);
    longest_ = std::max(longest_, static_cast<int>(answers.size()));
  }

  /// A prior in the form of data: someone who gave this answer and no other. These rows come after all real ones.
  void imagine(Answer answer, double weight) {
    addRow(std::array{answer.item * kMaxCategories + answer.category}, weight, 0);
  }

  int rows() const { return static_cast<int>(starts_.size()) - 1; }
  int answers() const { return starts_.back(); }
  int realRows() const { return realRows_; }
  /// The weight of the real rows.
  double people() const { return people_; }
  int groups() const { return groups_; }
  double weight(int person) const { return weights_[person]; }
  int group(int person) const { return groupOf_[person]; }
  /// Whether everyone answered every item.
  bool isComplete() const { return starts_[realRows_] == static_cast<std::int64_t>(realRows_) * items(); }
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
  double answersTo(int item) const { return std::accumulate(totals(item).begin(), totals(item).end(), 0.0); }

 private:
  void addRow(PackedAnswers answers, double weight, int group) {
    for (const int packed : answers)
      totals_[cells_.emplace_back(firstCells_[unpack(packed).item] + unpack(packed).category)] += weight;
    starts_.push_back(static_cast<int>(cells_.size()));
    weights_.push_back(weight);
    groupOf_.push_back(group);
  }

  std::vector<int> firstCells_;
  std::vector<int> cellItems_;
  std::vector<double> totals_;
  std::vector<int> starts_{0};
  std::vector<int> cells_;
  std::vector<double> weights_;
  std::vector<int> groupOf_;
  int realRows_ = 0;
  double people_ = 0;
  int groups_ = 1;
  int longest_ = 0;
};

}  // namespace ogive::calibration
