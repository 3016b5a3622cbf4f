#include "describe/density.hpp"

#include <algorithm>
#include <cmath>

namespace ogive {

Density posteriorDensity(Pattern& pattern, const Integration& integration, std::vector<double> thetas) {
  const Posterior& posterior = pattern.posterior(integration);
  const Prior& prior = posterior.prior();
  if (thetas.empty()) {
    const double reach = 6 * posterior.sd();
    const Quadrature points{std::max(posterior.mean() - reach, prior.support.lower),
                            std::min(posterior.mean() + reach, prior.support.upper), 201};
    for (const RuleNode& node : points.rule()) thetas.push_back(node.x);
  }
  Density density{std::move(thetas), {}, {}, {}};
  for (const double theta : density.theta) {
    const double logPrior =
        prior.logDensity(theta, [&] { return testInformation(pattern.bank(), pattern.answers(), theta); });
    density.likelihood.push_back(logLikelihood(pattern.bank(), pattern.answers(), theta));
    density.prior.push_back(std::exp(logPrior));
    density.posterior.push_back(std::exp(logPrior + density.likelihood.back() - posterior.logEvidence()));
  }
  const double peak = std::ranges::max(density.likelihood);
  for (double& value : density.likelihood) value = std::exp(value - peak);
  return density;
}

}  // namespace ogive
