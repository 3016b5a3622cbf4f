#pragma once

#include <span>
#include <vector>

#include "support/random.hpp"

namespace ogive {

/// Random orders of content groups. After any number n of places, a group with the share p has had n·p of them,
/// rounded down or up, and exactly n·p on average over the orders.
class ContentPlan {
 public:
  /// `weights` are in any units. `length` is the most items that a test can have.
  ContentPlan(std::vector<double> weights, int length);

  bool isFor(std::span<const double> weights, int length) const;
  /// They sum to 1.
  const std::vector<double>& shares() const { return shares_; }
  /// The group of each of one person's first places. Empty for equal shares, which lots keep fair by symmetry.
  std::span<const int> order(const Random& person);

 private:
  std::vector<double> weights_;
  int length_;
  std::vector<double> shares_;
  int places_ = 0;
  /// Drawn on first use.
  std::vector<std::vector<int>> orders_;
};

}  // namespace ogive
