#pragma once

#include <cmath>

#include "estimate/estimator.hpp"
#include "estimate/maxima.hpp"

namespace ogive {

/// The point of `range` at which the antiderivative of ψ is greatest, with the classic standard error 1/√I.
inline Estimate solve(Pattern& pattern, const Equation& equation, Range range) {
  const auto psi = [&](double theta) { return equation(theta, scoreTerms(pattern.bank(), pattern.answers(), theta)); };
  const double theta = Maxima(psi, pattern.sample(equation), range).highest().value_or(kUndefined);
  if (!std::isfinite(theta)) return {theta};
  return {theta, 1 / std::sqrt(testInformation(pattern.bank(), pattern.answers(), theta))};
}

}  // namespace ogive
