#include "calibrate/learned_prior.hpp"

#include <array>
#include <cmath>

#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

constexpr double kDegreesOfFreedom = 4;

/// What banks are like before any answer is seen. It matters only where a few items have few answers.
struct Typical {
  double centre;
  double centreSd;
  double spread;
  /// The spread never falls below this, so that ample answers outweigh the prior even if the items are all alike.
  double leastSpread;
};
/// In the order of `Feature`.
constexpr std::array<Typical, 4> kTypical{{
    {.centre = 0.3, .centreSd = 1, .spread = 0.3, .leastSpread = 0.15},
    {.centre = 0, .centreSd = 3, .spread = 2, .leastSpread = 1},
    {.centre = 0.3, .centreSd = 1.5, .spread = 0.5, .leastSpread = 0.25},
    {.centre = 1, .centreSd = 3, .spread = 1, .leastSpread = 0.5},
}};
/// The typical spread counts as this many items, and the anchors as at most that many.
constexpr double kTypicalItems = 3;
constexpr double kMostAnchors = 20;
/// How far the centre of new items' log slopes may be from the anchors'.
constexpr double kDriftFromAnchors = 0.3;

const Typical& typicalOf(Feature feature) { return kTypical[static_cast<std::size_t>(feature)]; }

auto weightsOf(const Contrast& contrast) { return Eigen::Map<const Vector>(contrast.weights.data(), contrast.count); }

double square(double value) { return value * value; }

/// The variance τ² of a normal random-effects model, with `items` more that have `squares` in all. Each estimate has
/// the weight γ = τ²/(τ² + its variance), and τ² = Σ(γ·deviation)²/Σγ is iterated (MacKay, 1992).
double varianceBetween(std::span<const Evidence> evidence, double squares, double items) {
  double between = squares / items;
  for (int iteration = 0; iteration < 200; ++iteration) {
    WeightedSums weighted;
    for (const auto& [estimate, variance] : evidence) weighted.add(estimate, between / (between + variance));
    const double centre = weighted.mean();
    double sum = squares;
    for (const auto& [estimate, variance] : evidence)
      sum += square((estimate - centre) * between / (between + variance));
    // The centre takes up one item, or what there is.
    const double next = sum / (items + std::fmax(weighted.mass - 1, 0));
    if (!std::isfinite(next) || std::abs(next - between) < 1e-8 * between) break;
    between = next;
  }
  return between;
}

}  // namespace

LearnedPrior::LearnedPrior(Feature feature, ParameterMap& map)
    : feature_(feature),
      centreSlot_(map.addFree(1)),
      variance_(square(typicalOf(feature).spread)),
      expectedCentre_(typicalOf(feature).centre),
      centrePrecision_(1 / square(typicalOf(feature).centreSd)) {}

void LearnedPrior::addItem(const FittedItem& item) {
  members_.push_back({item.slots().first, item.contrasts(feature_)});
}

LearnedPrior::Value LearnedPrior::valueOf(double contrast) const {
  return isLog() ? Value{std::log(std::abs(contrast)), 1 / contrast} : Value{contrast, 1};
}

LearnedPrior::Value LearnedPrior::valueAt(const Vector& x, int firstSlot, const Contrast& contrast) const {
  return valueOf(weightsOf(contrast).dot(x.segment(firstSlot + contrast.position, contrast.count)));
}

double LearnedPrior::weightAt(double deviation) const {
  return (kDegreesOfFreedom + 1) / (kDegreesOfFreedom * variance_ + square(deviation));
}

double LearnedPrior::meanValue(const Vector& x) const {
  WeightedSums values;
  for (const auto& [firstSlot, contrasts] : members_) {
    for (const Contrast& contrast : contrasts) values.add(valueAt(x, firstSlot, contrast).value, 1);
  }
  return values.mean();
}

void LearnedPrior::addEvidence(int item, const Vector& x, const Vector& step, const Matrix& covariance) {
  for (const Contrast& contrast : members_[item].contrasts) {
    const auto [value, rate] = valueAt(x, members_[item].firstSlot, contrast);
    const auto& [position, count, weights] = contrast;
    Evidence evidence{value, 0};
    for (int i = 0; i < count; ++i) {
      evidence.estimate += rate * weights[i] * step[position + i];
      for (int j = 0; j < count; ++j)
        evidence.variance += rate * rate * weights[i] * weights[j] * covariance(position + i, position + j);
    }
    if (std::isfinite(evidence.estimate) && evidence.variance > 0) evidence_.push_back(evidence);
  }
}

void LearnedPrior::learn(std::span<const double> known) {
  const Typical& typical = typicalOf(feature_);
  double squares = kTypicalItems * square(typical.spread);
  double items = kTypicalItems;
  WeightedSums anchors;
  for (const double parameter : known) anchors.add(valueOf(parameter).value, 1);
  if (!known.empty()) {
    const double counted = std::fmin(anchors.mass - 1, kMostAnchors);
    squares += counted * anchors.variance();
    items += counted;
  }
  variance_ = varianceBetween(evidence_, squares, items) + square(typical.leastSpread);
  evidence_.clear();
  if (known.empty()) return;
  expectedCentre_ = anchors.mean();
  centrePrecision_ = 1 / (square(kDriftFromAnchors) + variance_ / anchors.mass);
}

double LearnedPrior::logDensity(const Vector& x) const {
  double sum = 0;
  for (const auto& [firstSlot, contrasts] : members_) {
    for (const Contrast& contrast : contrasts)
      sum +=
          std::log1p(square(valueAt(x, firstSlot, contrast).value - x[centreSlot_]) / (kDegreesOfFreedom * variance_));
  }
  return -(kDegreesOfFreedom + 1) / 2 * sum - square(x[centreSlot_] - expectedCentre_) * centrePrecision_ / 2;
}

void LearnedPrior::addDerivatives(int item, const Vector& x, ItemDerivatives& derivatives) const {
  auto& [gradient, information] = derivatives;
  const auto centre = gradient.size() - 1;
  for (const Contrast& contrast : members_[item].contrasts) {
    const auto [value, rate] = valueAt(x, members_[item].firstSlot, contrast);
    const double deviation = value - x[centreSlot_];
    const double weight = weightAt(deviation);
    const auto& [position, count, weights] = contrast;
    gradient[centre] += weight * deviation;
    information(centre, centre) += weight;
    for (int i = 0; i < count; ++i) {
      const double pull = weight * rate * weights[i];
      gradient[position + i] -= pull * deviation;
      information(centre, position + i) -= pull;
      information(position + i, centre) -= pull;
      for (int j = 0; j < count; ++j) information(position + i, position + j) += pull * rate * weights[j];
    }
  }
}

void LearnedPrior::addInformation(const Vector& x, Matrix& information) const {
  for (const auto& [firstSlot, contrasts] : members_) {
    for (const Contrast& contrast : contrasts) {
      const auto [value, rate] = valueAt(x, firstSlot, contrast);
      const double deviation = value - x[centreSlot_];
      const double weight = weightAt(deviation);
      // d(w·r)/dr. A log has the second derivative -rate², which adds -w·r·rate².
      const double curvature = weight - 2 * square(weight * deviation) / (kDegreesOfFreedom + 1);
      const double byContrast = square(rate) * (isLog() ? curvature - weight * deviation : curvature);
      const auto& [position, count, weights] = contrast;
      const int first = firstSlot + position;
      information(centreSlot_, centreSlot_) += curvature;
      for (int i = 0; i < count; ++i) {
        information(centreSlot_, first + i) -= curvature * rate * weights[i];
        information(first + i, centreSlot_) -= curvature * rate * weights[i];
        for (int j = 0; j < count; ++j) information(first + i, first + j) += byContrast * weights[i] * weights[j];
      }
    }
  }
  information(centreSlot_, centreSlot_) += centrePrecision_;
}

}  // namespace ogive::calibration
