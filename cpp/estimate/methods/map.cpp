#include <algorithm>

#include "estimate/methods/methods.hpp"
#include "estimate/methods/solve.hpp"

namespace ogive {

/// ψ = U + g and SE = 1/√(I - g′), with g = (log π)′. A uniform prior narrows the range to its support.
Estimate maximumAPosteriori(Pattern& pattern, const Estimator& estimator, Range range) {
  const Prior& prior = estimator.integration.prior;
  const auto psi = [prior](double theta, const ScoreTerms& terms) {
    return terms.score + prior.slope(theta, terms.information);
  };
  const Range allowed{std::max(range.lower, prior.support.lower), std::min(range.upper, prior.support.upper)};
  const double theta = solve(pattern, psi, allowed);
  if (!std::isfinite(theta)) return {theta};
  // Only Jeffreys' prior needs the derivatives of I, which cost as much again.
  const InformationTerms information =
      prior.isJeffreys() ? scoreTerms(pattern.bank(), pattern.answers(), theta).information
                         : InformationTerms{.value = testInformation(pattern.bank(), pattern.answers(), theta)};
  const bool atEdge = theta == prior.support.lower || theta == prior.support.upper;
  return {theta, 1 / std::sqrt(information.value - prior.curvature(information)), atEdge ? kAtBound : 0};
}

}  // namespace ogive
