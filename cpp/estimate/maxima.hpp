#pragma once

#include <optional>
#include <span>
#include <vector>

#include "support/calculus.hpp"

namespace ogive {

/// Finds the maxima of a function from its derivative ψ: the downward zero crossings, and the ends that ψ points to.
class Maxima {
 public:
  /// `samples` are points of ψ on a feature mesh. Where `range` is infinite the search goes on past them.
  Maxima(const Curve& psi, std::span<const Point> samples, Range range);

  /// In ascending order. An infinite value means that the function rises for ever in that direction.
  const std::vector<double>& all() const { return maxima_; }
  /// Empty if ψ is zero throughout.
  std::optional<double> highest() const;

 private:
  void keep(Point point);
  /// Samples more finely wherever crossings could hide between the points.
  void refineDoubts();
  void extend(double from, double direction, double step);
  /// Whether the function is higher at `right` than at `left`.
  bool rises(double left, double right) const;

  Curve psi_;
  /// Points at which ψ has a sign, ascending.
  std::vector<Point> points_;
  std::vector<double> maxima_;
};

/// The highest of the `Maxima`, or undefined. It is quick in the usual case, where ψ changes sign once.
double highestMaximum(const Curve& psi, std::span<const Point> samples, Range range);

}  // namespace ogive
