#pragma once

#include <vector>

#include "model/family.hpp"
#include "support/distributions.hpp"

namespace ogive {

/// P_1 = c + (d - c)·σ(A(θ - b)), with 0 ≤ c < d ≤ 1: the 1PL to 4PL. No probability has a floor.
class Logistic {
 public:
  Logistic(double slope, double location, double guessing, double ceiling)
      : slope_(slope), location_(location), guessing_(guessing), slipping_(1 - ceiling), span_(ceiling - guessing) {}

  bool operator==(const Logistic&) const = default;
  Shape shape() const;
  void probabilities(double theta, double* p) const;
  void terms(double theta, CategoryTerms* terms) const;
  double logProbability(double theta, int category) const;
  double information(double theta) const;
  std::vector<double> knots() const;

 private:
  Sigmoid curve(double theta) const { return sigmoid(slope_ * (theta - location_)); }
  /// The share of a category's probability, floor + (d - c)·s, that is not its floor.
  double earned(double floor, double s) const { return floor > 0 ? span_ * s / (floor + span_ * s) : 1; }
  CategoryTerms categoryTerms(double floor, double slope, Sigmoid s) const;

  double slope_;
  double location_;
  double guessing_;
  double slipping_;
  double span_;
};

}  // namespace ogive
