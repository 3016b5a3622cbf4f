#pragma once

#include <vector>

#include "estimate/grid.hpp"
#include "support/vectors.hpp"

namespace ogive {

/// One rung of a ladder of equally spaced grids for a prior. On the whole line the trapezoid rule converges
/// exponentially, so a posterior climbs only as far as its own checks demand.
struct Lattice {
  static constexpr int kLevels = 6;

  Prior prior;
  /// Where the mass is expected: 8 SDs around a normal prior, the support of a uniform one, the items for Jeffreys'.
  Range span;
  /// Each level halves the spacing.
  int level = 0;
  /// Doubles the span.
  bool wide = false;

  double spacing() const;
  /// Whether the rung is small enough to be quicker than adaptive panels.
  bool affordable() const { return level < kLevels; }
  /// Whether no feature of these items can hide between nodes.
  bool resolves(double steepness, double curvature) const;
  std::vector<RuleNode> rule() const;
  double tailWeight() const;
};

/// Whether a posterior's mean and SD on a lattice are good to 1e-6. The even and the odd nodes are two rules of twice
/// the spacing, and the error of the whole rule is about the square of their difference, or less.
bool isResolved(const WeightedSums& sums, double sd);

/// Whether the tails, bounded by `tailMoment` relative to the mass, change the mean and SD by less than 1e-7.
bool isContained(double tailMoment, double sd);

}  // namespace ogive
