#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "estimate/estimator.hpp"

namespace ogive {

struct ClassificationRule {
  enum class Method : std::uint8_t { Mixture, Sprt, Interval };

  /// Ascending. Class c lies between cuts c - 1 and c.
  std::vector<double> cuts;
  Method method = Method::Mixture;
  double alpha = 0.05;
  double beta = 0.05;
  /// The error rates hold for people at least this far from a cut.
  double delta = 0.2;
  /// The SD of the bank's prior.
  double unit = 1;

  /// A cut belongs to the class above it.
  int classOf(double theta) const;
};

struct Classification {
  int group = 0;
  /// The evidence at the least settled cut, as a share of what is needed.
  double certainty = 0;

  bool decided() const { return certainty >= 1; }
};

/// Weighs the evidence at each cut as answers come in.
class Classifier {
 public:
  explicit Classifier(const ClassificationRule& rule);

  void restart();
  void record(const Item& item, int category);
  /// Until every cut is settled, the class is that of the estimate.
  Classification classify(const Estimate& estimate) const;

 private:
  /// How far the evidence has come towards placing the person above a cut (1 or more) or below it (-1 or less).
  double lean(int cut, const Estimate& estimate) const;
  double mixtureLean(std::span<const double> logLikelihoods) const;

  const ClassificationRule& rule_;
  /// Evidence at or above `upper`, or at or below `lower`, settles a cut.
  Range bounds_;
  /// The distances from a cut at which likelihoods are compared, the nearest first.
  std::vector<double> distances_;
  /// For each cut, log L at each distance below it, then at each distance above.
  std::vector<double> logLikelihoods_;
};

}  // namespace ogive
