#include "estimate/methods/methods.hpp"
#include "estimate/methods/solve.hpp"

namespace ogive {

double fullWeight(const Item& /*item*/, double /*theta*/, const Estimator& /*estimator*/) { return 1; }

/// ψ = U.
Estimate maximumLikelihood(Pattern& pattern, const Estimator& estimator, Range range) {
  const auto psi = [](double, const ScoreTerms& terms) { return terms.score; };
  const Estimate estimate = withClassicError(pattern, solve(pattern, psi, range));
  const bool isInformative = estimate.se < kUninformativeSds * estimator.integration.prior.sd;
  if (!std::isfinite(estimate.theta) || std::isfinite(range.lower) || isInformative) return estimate;
  // With guessing, the likelihood levels off, and a maximum far out can stand no higher than rounding above it.
  const auto height = [&](double theta) { return logLikelihood(pattern.bank(), pattern.answers(), theta); };
  const bool level = height(estimate.theta) - std::fmax(height(-kFarAbility), height(kFarAbility)) < 1e-9;
  return level ? Estimate{kUndefined} : estimate;
}

}  // namespace ogive
