#include "stop/classifier.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ogive {
namespace {

/// The mixture's abilities lie this far beyond the indifference region, in SDs of the prior.
constexpr std::array kMixtureReaches{0.0, 0.25, 0.75, 2.0};

/// log(mean of exp(values - base)), where a sum that overflows has settled its cut anyway.
double logMeanRatio(std::span<const double> values, double base) {
  double sum = 0;
  for (const double value : values) sum += std::exp(value - base);
  return std::log(sum / static_cast<double>(values.size()));
}

}  // namespace

int ClassificationRule::classOf(double theta) const {
  return static_cast<int>(std::ranges::upper_bound(cuts, theta) - cuts.begin());
}

Classifier::Classifier(const ClassificationRule& rule) : rule_(rule) {
  switch (rule.method) {
    case ClassificationRule::Method::Mixture:
      bounds_ = {std::log(rule.beta), -std::log(rule.alpha)};
      for (const double reach : kMixtureReaches) distances_.push_back(rule.delta + reach * rule.unit);
      break;
    case ClassificationRule::Method::Sprt:
      bounds_ = {std::log(rule.beta / (1 - rule.alpha)), std::log((1 - rule.beta) / rule.alpha)};
      distances_.push_back(rule.delta);
      break;
    case ClassificationRule::Method::Interval:
      bounds_.upper = criticalValue(rule.alpha);
      bounds_.lower = -bounds_.upper;
      break;
  }
}

void Classifier::restart() { logLikelihoods_.assign(2 * distances_.size() * rule_.cuts.size(), 0); }

void Classifier::record(const Item& item, int category) {
  auto sum = logLikelihoods_.begin();
  for (const double cut : rule_.cuts) {
    for (const double distance : distances_) *sum++ += item.logProbability(cut - distance, category);
    for (const double distance : distances_) *sum++ += item.logProbability(cut + distance, category);
  }
}

// Wald's (1947) method of weight functions. The evidence for "above" is the mean of L(θ) over several θ ≥ cut + δ,
// divided by L(cut - δ). Every model here has monotone likelihood ratios, so for anyone at or below cut - δ that is a
// supermartingale, whatever items are chosen. By Ville's inequality it ever reaches 1/α with a chance of at most α.
// Wald's simple test has cut + δ alone, and learns little from items chosen for someone far from the cut.
double Classifier::mixtureLean(std::span<const double> logLikelihoods) const {
  const std::span<const double> below = logLikelihoods.first(distances_.size());
  const std::span<const double> above = logLikelihoods.last(distances_.size());
  if (above.front() > below.front()) return std::fmax(logMeanRatio(above, below.front()), 0) / bounds_.upper;
  return std::fmax(logMeanRatio(below, above.front()), 0) / bounds_.lower;
}

double Classifier::lean(int cut, const Estimate& estimate) const {
  const std::size_t count = 2 * distances_.size();
  const std::span<const double> logLikelihoods = std::span(logLikelihoods_).subspan(cut * count, count);
  if (rule_.method == ClassificationRule::Method::Mixture) return mixtureLean(logLikelihoods);
  // SPRT: log(L(cut + δ) / L(cut - δ)). Interval: the z statistic.
  const double evidence = rule_.method == ClassificationRule::Method::Sprt
                              ? logLikelihoods[1] - logLikelihoods[0]
                              : (estimate.theta - rule_.cuts[cut]) / estimate.se;
  return evidence / (evidence > 0 ? bounds_.upper : -bounds_.lower);
}

Classification Classifier::classify(const Estimate& estimate) const {
  Classification result{0, kInfinity};
  for (int cut = 0; cut < std::ssize(rule_.cuts); ++cut) {
    const double towardsAbove = lean(cut, estimate);
    const bool contradicts = towardsAbove > 0 && result.group < cut;  // above this cut, yet below a lower one
    result.certainty = std::fmin(result.certainty, contradicts ? 0 : std::abs(towardsAbove));
    if (towardsAbove > 0) ++result.group;
  }
  if (!result.decided()) result.group = rule_.classOf(estimate.theta);
  return result;
}

}  // namespace ogive
