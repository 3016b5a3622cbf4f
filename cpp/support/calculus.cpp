#include "support/calculus.hpp"

#include <cmath>
#include <cstdint>

#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/tools/toms748_solve.hpp>

namespace ogive {
namespace {

double gaussSum(const Curve& curve, Range range) {
  double sum = 0;
  for (const auto [x, weight] : gaussRule(range)) {
    const double y = curve(x);
    if (std::isfinite(y)) sum += weight * y;
  }
  return sum;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the budget
double refineSum(const Curve& curve, Range range, double whole, double tolerance, int& budget) {
  // Off centre, since a step in the very middle would fall between the nodes of both parts and the whole.
  const double cut = range.lower + 0.45 * (range.upper - range.lower);
  const double left = gaussSum(curve, {range.lower, cut});
  const double right = gaussSum(curve, {cut, range.upper});
  if (!(std::abs(left + right - whole) > tolerance) || --budget < 0) return left + right;
  const double refined = refineSum(curve, {range.lower, cut}, left, tolerance, budget);
  return refined + refineSum(curve, {cut, range.upper}, right, tolerance, budget);
}

}  // namespace

double findRoot(const Curve& curve, Point left, Point right) {
  namespace policies = boost::math::policies;
  using Quiet = policies::policy<policies::domain_error<policies::ignore_error>,
                                 policies::evaluation_error<policies::ignore_error>>;
  const double tolerance = 1e-11 * std::fmin(1, right.x - left.x);
  const auto isNarrow = [tolerance](double a, double b) { return b - a <= tolerance + 1e-15 * std::abs(a); };
  // The solver closes its bracket from both sides. A value this small, relative to the slope, saves it those steps.
  const double negligible = tolerance * std::fmin(std::abs(left.y), std::abs(right.y)) / (right.x - left.x);
  const auto rounded = [&](double x) {
    const double y = curve(x);
    return std::abs(y) > negligible ? y : 0;
  };
  std::uintmax_t budget = 200;
  const auto [a, b] =
      boost::math::tools::toms748_solve(rounded, left.x, right.x, left.y, right.y, isNarrow, budget, Quiet());
  return (a + b) / 2;
}

std::array<RuleNode, 10> gaussRule(Range range) {
  using Gauss = boost::math::quadrature::gauss<double, 10>;
  const double middle = (range.lower + range.upper) / 2;
  const double radius = (range.upper - range.lower) / 2;
  std::array<RuleNode, 10> rule{};
  for (int i = 0; i < 5; ++i) {
    rule[4 - i] = {middle - radius * Gauss::abscissa()[i], radius * Gauss::weights()[i]};
    rule[5 + i] = {middle + radius * Gauss::abscissa()[i], radius * Gauss::weights()[i]};
  }
  return rule;
}

double integrate(const Curve& curve, Range range, double tolerance) {
  int budget = 60;
  return refineSum(curve, range, gaussSum(curve, range), tolerance, budget);
}

}  // namespace ogive
