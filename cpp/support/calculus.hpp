#pragma once

#include <array>

#include "support/function_ref.hpp"
#include "support/limits.hpp"

namespace ogive {

using Curve = FunctionRef<double(double)>;

struct Point {
  double x;
  double y;
};

/// The root of `curve` between two of its points, left then right, whose values differ in sign.
double findRoot(const Curve& curve, Point left, Point right);

struct RuleNode {
  double x;
  double weight;
};

/// The ten-point Gauss-Legendre rule on `range`.
std::array<RuleNode, 10> gaussRule(Range range);

/// By that rule, splitting the range where its parts differ from the whole by over `tolerance`. Values that are not
/// finite count as 0.
double integrate(const Curve& curve, Range range, double tolerance);

}  // namespace ogive
