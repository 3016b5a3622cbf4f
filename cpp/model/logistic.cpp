#include "model/logistic.hpp"

#include <cmath>

#include "support/cold.hpp"

namespace ogive {

// In z = A(θ - b), log I = 2·log s(1 - s) - log P_0 - log P_1 + constant has a slope in [1 - 3s, 2 - 3s] and a second
// derivative in [-1, 0], so the rate is 2A. With no asymptotes I = A²·s(1 - s), and it is A.
Shape Logistic::shape() const {
  const bool plain = guessing_ == 0 && slipping_ == 0;
  return {.categories = 2,
          .steepness = std::abs(slope_),
          .informationRate = (plain ? 1 : 2) * std::abs(slope_),
          .curvature = slope_ * slope_ / 4,
          .logConcave = plain,
          .location = location_,
          .slope = slope_};
}

void Logistic::probabilities(double theta, double* p) const {
  const Sigmoid s = curve(theta);
  p[0] = slipping_ + span_ * s.below;
  p[1] = guessing_ + span_ * s.above;
}

// log P = softplus(z + shift) - softplus(z) + constant, so each derivative is a difference of two logistic terms.
CategoryTerms Logistic::categoryTerms(double floor, double slope, Sigmoid s) const {
  const double p = floor + span_ * s.above;
  const double gap = earned(floor, s.above) * s.below;  // σ(z + shift) - σ(z)
  const double shiftedBelow = floor > 0 ? floor * s.below / p : 0;
  const double skew = shiftedBelow - s.above;
  const double spread = shiftedBelow * (1 - shiftedBelow) + s.above * s.below;
  return {p, slope * gap, slope * slope * gap * skew, slope * slope * slope * gap * (skew * skew - spread)};
}

void Logistic::terms(double theta, CategoryTerms* terms) const {
  const Sigmoid s = curve(theta);
  terms[0] = categoryTerms(slipping_, -slope_, {s.below, s.above});
  terms[1] = categoryTerms(guessing_, slope_, s);
}

double Logistic::logProbability(double theta, int category) const {
  const double z = (category == 1 ? slope_ : -slope_) * (theta - location_);
  const double floor = category == 1 ? guessing_ : slipping_;
  return floor > 0 ? std::log(floor + span_ * sigmoid(z).above) : std::log(span_) - softplus(-z);
}

double Logistic::information(double theta) const {
  const Sigmoid s = curve(theta);
  return slope_ * slope_ * (s.above * s.below) * (earned(guessing_, s.above) * earned(slipping_, s.below));
}

OGIVE_COLD std::vector<double> Logistic::knots() const {
  std::vector<double> knots{location_};
  if (guessing_ > 0) knots.push_back(location_ + (std::log(guessing_) - std::log(guessing_ + span_)) / slope_);
  if (slipping_ > 0) knots.push_back(location_ - (std::log(slipping_) - std::log(slipping_ + span_)) / slope_);
  return knots;
}

}  // namespace ogive
