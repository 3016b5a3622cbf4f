#include <algorithm>
#include <cmath>
#include <vector>

#include "estimate/maxima.hpp"
#include "estimate/methods/methods.hpp"

namespace ogive {
namespace {

std::vector<Point> sampleOnMesh(const Pattern& pattern, const Estimator& estimator) {
  Tables& tables = pattern.tables();
  std::vector<Point> samples;
  samples.reserve(tables.mesh().size());
  for (const double theta : tables.mesh()) samples.push_back({theta, 0});
  for (const auto [item, category] : pattern.answers()) {
    const double* scores = tables.meshRows(item) + (Tables::kInformationRows + category) * tables.meshStride();
    for (Point& sample : samples) sample.y += robustWeight(pattern.bank()[item], sample.x, estimator) * *scores++;
  }
  return samples;
}

}  // namespace

/// Of the residual r = D·a·(θ - b) and the tuning constant K. Huber: min(1, K/|r|). Tukey: (1 - (r/K)²)² within ±K.
double robustWeight(const Item& item, double theta, const Estimator& estimator) {
  const double ratio = std::abs(item.shape().slope * (theta - item.shape().location)) / estimator.tuning;
  if (estimator.weight == RobustWeight::Huber) return 1 / std::max(ratio, 1.0);
  const double room = std::max(1 - ratio * ratio, 0.0);
  return room * room;
}

/// ψ = Σω·ℓ′ and SE = √(Σω²·I) / Σω·I, for right/wrong items.
Estimate robustLikelihood(Pattern& pattern, const Estimator& estimator, Range range) {
  const Bank& bank = pattern.bank();
  const auto psi = [&](double theta) {
    double sum = 0;
    for (const Answer& answer : pattern.answers()) {
      sum += robustWeight(bank[answer.item], theta, estimator) * scoreTerms(bank, {&answer, 1}, theta).score;
    }
    return sum;
  };
  const double theta = highestMaximum(psi, sampleOnMesh(pattern, estimator), range);
  if (!std::isfinite(theta)) return {theta};
  double weighted = 0;
  double squared = 0;
  for (const Answer& answer : pattern.answers()) {
    const double weight = robustWeight(bank[answer.item], theta, estimator);
    const double information = bank[answer.item].information(theta);
    weighted += weight * information;
    squared += weight * weight * information;
  }
  return {theta, std::sqrt(squared) / weighted};
}

}  // namespace ogive
