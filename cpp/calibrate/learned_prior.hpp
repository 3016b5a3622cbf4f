#pragma once

#include <span>
#include <vector>

#include "calibrate/algebra.hpp"
#include "calibrate/fitted_item.hpp"
#include "calibrate/parameter_map.hpp"

namespace ogive::calibration {

/// Of an item's expected complete-data log-likelihood, with respect to its slots.
struct ItemDerivatives {
  Vector gradient;
  /// Fisher's.
  Matrix information;
};

/// What the answers alone say of a feature.
struct Evidence {
  double estimate;
  double variance;
};

/// An empirical Bayes prior: one feature, over the items, follows Student's t. Its heavy tails let an item
/// that clearly differs from the rest do so. Its centre is a slot of x, fitted with the items, and its spread is
/// learned between steps. Both are in logits and SDs of ability, so no metric enters.
class LearnedPrior {
 public:
  LearnedPrior(Feature feature, ParameterMap& map);

  Feature feature() const { return feature_; }
  int centreSlot() const { return centreSlot_; }
  /// Called for every item in turn.
  void addItem(const FittedItem& item);
  bool covers(int item) const { return !members_[item].contrasts.empty(); }
  /// Over the items, on the scale of the centre.
  double meanValue(const Vector& x) const;

  /// The answers alone would move the item's own parameters by `step`, with this `covariance`.
  void addEvidence(int item, const Vector& x, const Vector& step, const Matrix& covariance);
  /// Sets the spread from the evidence, which it uses up, and from the `known` features of anchors. Those also draw the
  /// centre towards them.
  void learn(std::span<const double> known);

  double logDensity(const Vector& x) const;
  /// Adds the item's part, with a positive stand-in for its curvature. The centre is last in `derivatives`.
  void addDerivatives(int item, const Vector& x, ItemDerivatives& derivatives) const;
  /// Of the centre's own normal prior.
  double centreGradient(const Vector& x) const { return (expectedCentre_ - x[centreSlot_]) * centrePrecision_; }
  double centrePrecision() const { return centrePrecision_; }
  /// Adds minus the second derivatives of `logDensity`.
  void addInformation(const Vector& x, Matrix& information) const;

 private:
  struct Member {
    int firstSlot;
    std::vector<Contrast> contrasts;
  };

  /// A feature's value, and its derivative by the contrast.
  struct Value {
    double value;
    double rate;
  };

  bool isLog() const { return feature_ == Feature::Slope || feature_ == Feature::ThresholdGap; }
  Value valueOf(double contrast) const;
  Value valueAt(const Vector& x, int firstSlot, const Contrast& contrast) const;
  /// With r the deviation from the centre, the log density has the slope -w·r, where w = (ν + 1)/(ν·τ² + r²).
  double weightAt(double deviation) const;

  Feature feature_;
  int centreSlot_;
  std::vector<Member> members_;
  std::vector<Evidence> evidence_;
  double variance_;
  double expectedCentre_;
  double centrePrecision_;
};

}  // namespace ogive::calibration
