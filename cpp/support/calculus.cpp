#include "support/calculus.hpp"

#include <cmath>
#include <cstdint>

#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/tools/toms748_solve.hpp>

namespace ogive {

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

}  // namespace ogive
