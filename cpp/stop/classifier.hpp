#pragma once

#include <cstdint>
#include <vector>

#include "estimate/estimator.hpp"

namespace ogive {

struct ClassificationRule {
  enum class Method : std::uint8_t { Interval, Sprt };

  /// Ascending. Class c lies between cuts c - 1 and c.
  std::vector<double> cuts;
  Method method = Method::Interval;
  double alpha = 0.05;
  double beta = 0.05;
  /// SPRT tests θ = cut + delta against θ = cut - delta.
  double delta = 0.2;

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
  const ClassificationRule& rule_;
  /// Evidence at or above `upper`, or at or below `lower`, settles a cut.
  Range bounds_;
  std::vector<double> logRatios_;
};

}  // namespace ogive
