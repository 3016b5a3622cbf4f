#include "estimate/methods/methods.hpp"
#include "estimate/methods/solve.hpp"

namespace ogive {

/// ψ = U.
Estimate maximumLikelihood(Pattern& pattern, const Estimator& /*estimator*/, Range range) {
  const auto psi = [](double, const ScoreTerms& terms) { return terms.score; };
  const Estimate estimate = withClassicError(pattern, solve(pattern, psi, range));
  if (!std::isfinite(estimate.theta) || std::isfinite(range.lower) || estimate.se < 10) return estimate;
  // With guessing, the likelihood levels off, and a maximum far out can stand no higher than rounding above it.
  const auto height = [&](double theta) { return logLikelihood(pattern.bank(), pattern.answers(), theta); };
  const bool level = height(estimate.theta) - std::fmax(height(-kFarAbility), height(kFarAbility)) < 1e-9;
  return level ? Estimate{kUndefined} : estimate;
}

}  // namespace ogive
