#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "loop/design.hpp"
#include "select/eligibility.hpp"
#include "support/sorting.hpp"

namespace ogive {

/// Which field-test items one examinee sees, and when.
class FieldSchedule {
 public:
  void draw(const FieldTest& plan, const Random& random) {
    next_ = given_ = 0;
    if (plan.count == 0) return;
    lots_ = random.branch(Draw::FieldItem);
    items_ = plan.items;
    drawNext();
    slots_.resize(plan.count);
    for (int i = 0; i < plan.count; ++i) slots_[i] = 1 + random.branch(Draw::FieldSlot).below(plan.span, i);
    sortCompactly(slots_);
  }

  void countGiven() { ++given_; }

  /// The next item that is due after this many scored answers. One that an enemy has barred gives way to another.
  std::optional<int> due(double answered, std::span<const Status> status) {
    if (given_ >= std::ssize(slots_) || slots_[given_] > answered) return std::nullopt;
    while (next_ < std::ssize(items_) && status[items_[next_]] == Status::Gone) {
      ++next_;
      drawNext();
    }
    return next_ < std::ssize(items_) ? std::optional(items_[next_]) : std::nullopt;
  }

 private:
  /// One step of a Fisher-Yates shuffle.
  void drawNext() {
    const int rest = static_cast<int>(items_.size()) - next_;
    if (rest > 0) std::swap(items_[next_], items_[next_ + lots_.below(rest, next_)]);
  }

  Random lots_;
  std::vector<int> items_;
  std::vector<double> slots_;
  int next_ = 0;
  int given_ = 0;
};

}  // namespace ogive
