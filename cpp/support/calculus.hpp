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

}  // namespace ogive
