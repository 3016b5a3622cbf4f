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
    next_ = 0;
    if (plan.count == 0) return;
    items_ = plan.items;
    slots_.resize(plan.count);
    for (int i = 0; i < plan.count; ++i) {
      const int rest = static_cast<int>(items_.size()) - i;
      std::swap(items_[i], items_[i + random.branch(Draw::FieldItem).below(rest, i)]);
      slots_[i] = 1 + random.branch(Draw::FieldSlot).below(plan.span, i);
    }
    sortCompactly(slots_);
  }

  /// The next item that is due after this many scored answers.
  std::optional<int> due(double answered, std::span<const Status> status) {
    while (next_ < slots_.size() && status[items_[next_]] == Status::Gone) ++next_;
    return next_ < slots_.size() && slots_[next_] <= answered ? std::optional(items_[next_]) : std::nullopt;
  }

 private:
  std::vector<int> items_;
  std::vector<double> slots_;
  std::size_t next_ = 0;
};

}  // namespace ogive
