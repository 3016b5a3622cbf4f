#include "estimate/estimator.hpp"

#include <algorithm>
#include <cmath>

#include "estimate/extreme.hpp"
#include "estimate/methods/methods.hpp"
#include "estimate/prior_conflict.hpp"

namespace ogive {
namespace {

Estimate fallback(Pattern& pattern, const Estimator& estimator, unsigned cause) {
  Estimate estimate = expectedAPosteriori(pattern, estimator, {});
  estimate.theta = std::clamp(estimate.theta, estimator.range.lower, estimator.range.upper);
  estimate.flags = cause;
  return estimate;
}

}  // namespace

std::span<const Method> methods() { return kMethods; }

Estimate Estimator::solve(Pattern& pattern) const {
  if (pattern.answers().empty()) return fallback(pattern, *this, kNoAnswers);
  Estimate result = method->estimate(pattern, *this, range);
  if (isEap()) return result;
  if (!std::isfinite(result.theta)) return fallback(pattern, *this, kNoFiniteMaximum | kEapFallback);
  if (result.theta == range.lower || result.theta == range.upper) {
    result.flags |= kAtBound;
    if (!std::isfinite(method->estimate(pattern, *this, {}).theta)) result.flags |= kNoFiniteMaximum;
  }
  if (!(result.se > 0 && result.se < 1e150)) {
    const Posterior& posterior = pattern.posterior(integration);
    result.se = posterior.distanceFrom(result.theta);
    result.flags |= kPosteriorSe;
  }
  if (result.flags == 0 && result.se > kUninformativeSds * integration.prior.sd) result.flags = kUninformative;
  return result;
}

Estimate Estimator::complete(Estimate solved, Pattern& pattern) const {
  const bool isExtreme = (solved.flags & kEapFallback) != 0;
  if (isExtreme && method->weight != nullptr && !eapForExtremes) return extremeStandIn(pattern, *this);
  if (method->shrinks && contradictsPrior(pattern, *this, solved)) solved.flags |= kContradictsPrior;
  return solved;
}

Estimate Estimator::interim(const Estimate& solved, Pattern& pattern) const {
  const unsigned cause = solved.flags & (kNoFiniteMaximum | kUninformative);
  return cause == 0 ? solved : fallback(pattern, *this, cause | kEapFallback);
}

}  // namespace ogive
