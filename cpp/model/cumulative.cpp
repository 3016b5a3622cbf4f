#include "model/cumulative.hpp"

#include <cmath>

#include "support/cold.hpp"

namespace ogive {

OGIVE_COLD Cumulative::Cumulative(double slope, std::span<const double> thresholds)
    : slope_(slope),
      centre_((thresholds.front() + thresholds.back()) / 2),
      sharedRadius_(300 / std::abs(slope) - std::abs(thresholds.front() - centre_)) {
  thresholds_.reserve(thresholds.size());
  for (const double location : thresholds) {
    // Thresholds that differ can still round to one number when an MGRM location is added.
    const double gap = thresholds_.empty() ? 1 : -std::expm1(slope * (thresholds_.back().location - location));
    thresholds_.push_back({location, std::exp(slope * (location - centre_)), std::fmax(gap, 1e-300)});
  }
}

// I = A²·Σ P_k(u_k + u_{k+1}) with u = S(1 - S). The log of each term P·u has a slope within ±2A and a second
// derivative in [-A², 0], so the term's own second derivative is within ±4A² times the term.
Shape Cumulative::shape() const {
  return {.categories = static_cast<int>(thresholds_.size()) + 1,
          .steepness = std::abs(slope_),
          .informationRate = 2 * std::abs(slope_),
          .curvature = slope_ * slope_ / 2,
          .logConcave = true,
          .location = centre_,
          .slope = slope_};
}

template <typename Visit>
void Cumulative::forEachCategory(double theta, Visit visit) const {
  const bool shared = std::abs(theta - centre_) < sharedRadius_;
  const double t = shared ? std::exp(slope_ * (centre_ - theta)) : 0;
  Sigmoid lower{1, 0};
  int k = 0;
  for (const Threshold& threshold : thresholds_) {
    const double above = 1 / (1 + t * threshold.odds);
    const Sigmoid upper =
        shared ? Sigmoid{above, t * threshold.odds * above} : sigmoid(slope_ * (theta - threshold.location));
    visit(k++, lower.above * upper.below * threshold.gap, lower, upper);
    lower = upper;
  }
  visit(k, lower.above, lower, Sigmoid{0, 1});
}

void Cumulative::probabilities(double theta, double* p) const {
  forEachCategory(theta, [&](int k, double probability, Sigmoid, Sigmoid) { p[k] = probability; });
}

void Cumulative::terms(double theta, CategoryTerms* terms) const {
  forEachCategory(theta, [&](int k, double p, Sigmoid lower, Sigmoid upper) {
    const double u = lower.above * lower.below;
    const double v = upper.above * upper.below;
    terms[k] = {p, slope_ * (lower.below - upper.above), -slope_ * slope_ * (u + v),
                -slope_ * slope_ * slope_ * (u * (lower.below - lower.above) + v * (upper.below - upper.above))};
  });
}

double Cumulative::logProbability(double theta, int category) const {
  double sum = category > 0 ? -softplus(slope_ * (thresholds_[category - 1].location - theta)) : 0;
  if (category < std::ssize(thresholds_)) {
    const Threshold& upper = thresholds_[category];
    sum += std::log(upper.gap) - softplus(slope_ * (theta - upper.location));
  }
  return sum;
}

double Cumulative::information(double theta) const {
  double sum = 0;
  forEachCategory(theta, [&sum](int, double p, Sigmoid lower, Sigmoid upper) {
    sum += p * (lower.above * lower.below + upper.above * upper.below);
  });
  return slope_ * slope_ * sum;
}

OGIVE_COLD std::vector<double> Cumulative::knots() const {
  std::vector<double> knots;
  knots.reserve(thresholds_.size());
  for (const Threshold& threshold : thresholds_) knots.push_back(threshold.location);
  return knots;
}

}  // namespace ogive
