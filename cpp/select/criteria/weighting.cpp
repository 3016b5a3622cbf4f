#include "select/criteria/weighting.hpp"

#include <algorithm>

namespace ogive {

Weighting::Weighting(const Posterior& posterior)
    : grid_(&posterior.grid()), quadrature_(posterior.integration().quadrature), weights_(posterior.weights()) {
  constexpr double kNothing = 1e-15;
  int first = grid_->size();
  int last = 0;
  for (int q = 0; q < grid_->size(); ++q) {
    weights_[q] /= posterior.mass();
    if (weights_[q] <= kNothing) continue;
    first = std::min(first, q);
    last = q;
  }
  count_ = wholeBlocks(std::max(last + 1 - first, 1));
  begin_ = std::min(first, grid_->size() - count_);
}

Weighting Weighting::posterior(const Situation& situation) {
  return Weighting(situation.pattern.posterior(situation.selection.estimator.integration));
}

Weighting Weighting::likelihood(const Situation& situation) {
  auto [prior, quadrature] = situation.selection.estimator.integration;
  if (quadrature) {
    prior = Prior::uniform(quadrature->lower, quadrature->upper);
  } else if (!prior.isUniform()) {
    prior = Prior::uniform(prior.mean - 4 * prior.sd, prior.mean + 4 * prior.sd);
  }
  return Weighting(situation.pattern.posterior({prior, quadrature}));
}

void Weighting::levelEnds() {
  if (!quadrature_ || quadrature_->fullEnds) return;
  weights_[0] *= 2;
  weights_[quadrature_->points - 1] *= 2;
}

Weighting::Outcome Weighting::outcome(const double* row) const {
  const WeightedSums sums = sumProducts(weights(), row, grid_->offsets() + begin_, count_);
  return {sums.mass, grid_->centre() + sums.mean(), sums.variance()};
}

}  // namespace ogive
