#pragma once

#include <span>
#include <vector>

#include "model/family.hpp"
#include "support/distributions.hpp"

namespace ogive {

/// P(X ≥ k) = S_k = σ(A(θ - b_k)), with A·b_k increasing: the GRM and MGRM.
/// P_k = S_k - S_{k+1} is computed as S_k·(1 - S_{k+1})·(1 - exp(-A(b_{k+1} - b_k))), which subtracts nothing.
class Cumulative {
 public:
  Cumulative(double slope, std::span<const double> thresholds);

  bool operator==(const Cumulative&) const = default;
  Shape shape() const;
  void probabilities(double theta, double* p) const;
  void terms(double theta, CategoryTerms* terms) const;
  double logProbability(double theta, int category) const;
  double information(double theta) const;
  std::vector<double> knots() const;

 private:
  struct Threshold {
    double location;
    /// exp(A(b_k - centre_))
    double odds;
    /// The last factor of P for the category below.
    double gap;

    bool operator==(const Threshold& other) const { return location == other.location; }
  };

  /// Calls visit(k, P_k, S_k, S_{k+1}) for each category.
  template <typename Visit>
  void forEachCategory(double theta, Visit visit) const;

  std::vector<Threshold> thresholds_;
  double slope_;
  double centre_;
  /// Within this distance of the centre, one `exp` serves every threshold and cannot overflow.
  double sharedRadius_;
};

}  // namespace ogive
