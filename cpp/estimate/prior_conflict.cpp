#include "estimate/prior_conflict.hpp"

#include <cmath>

#include "estimate/methods/methods.hpp"

namespace ogive {
namespace {

constexpr double kZ = 4;

/// A quick test that nearly everyone passes. Over people from the prior, the EAP has the variance σ² - SE².
bool isSuspect(const Prior& prior, const Estimate& estimate) {
  const double shift = estimate.theta - prior.mean;
  if (shift * shift > kZ * kZ * (prior.sd * prior.sd - estimate.se * estimate.se)) return true;
  // A posterior that is piled against the end of a uniform prior has its mean about one SD from it.
  return std::fmin(estimate.theta - prior.support.lower, prior.support.upper - estimate.theta) < 1.2 * estimate.se;
}

double highestLogLikelihood(Pattern& pattern, const Estimator& estimator) {
  const auto height = [&](double theta) { return logLikelihood(pattern.bank(), pattern.answers(), theta); };
  const double peak = maximumLikelihood(pattern, estimator, {}).theta;
  return std::isfinite(peak) ? height(peak) : std::fmax(height(-kFarAbility), height(kFarAbility));
}

}  // namespace

// For a normal likelihood z SDs from the prior's prediction, log(max L / ∫π·L) = z²/2 + log(σ / posterior SD).
bool contradictsPrior(Pattern& pattern, const Estimator& estimator, const Estimate& estimate) {
  const Prior& prior = estimator.integration.prior;
  if (pattern.answers().empty() || prior.isJeffreys() || !isSuspect(prior, estimate)) return false;
  const double highest = highestLogLikelihood(pattern, estimator);
  const Posterior& posterior = pattern.posterior(estimator.integration);
  return highest - posterior.logEvidence() > kZ * kZ / 2 + std::log(prior.sd / posterior.sd());
}

}  // namespace ogive
