#pragma once

#include <cmath>

#include "estimate/estimator.hpp"
#include "estimate/maxima.hpp"

namespace ogive {

/// The point of `range` at which the antiderivative of ψ is greatest.
double solve(Pattern& pattern, Equation auto equation, Range range) {
  const auto psi = [&](double theta) { return equation(theta, scoreTerms(pattern.bank(), pattern.answers(), theta)); };
  return highestMaximum(psi, pattern.sample(equation), range);
}

/// With the classic standard error, 1/√I.
inline Estimate withClassicError(const Pattern& pattern, double theta) {
  if (!std::isfinite(theta)) return {theta};
  return {theta, 1 / std::sqrt(testInformation(pattern.bank(), pattern.answers(), theta))};
}

}  // namespace ogive
