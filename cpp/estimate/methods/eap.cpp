#include "estimate/methods/methods.hpp"

namespace ogive {

/// The posterior mean and SD.
Estimate expectedAPosteriori(Pattern& pattern, const Estimator& estimator, Range /*range*/) {
  const Posterior& posterior = pattern.posterior(estimator.integration);
  return {posterior.mean(), posterior.sd()};
}

}  // namespace ogive
