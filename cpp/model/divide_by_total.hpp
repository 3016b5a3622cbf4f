#pragma once

#include <span>
#include <vector>

#include "model/family.hpp"

namespace ogive {

/// P_k ∝ exp(v_k·θ + c_k), with v_0 = c_0 = 0: the PCM, RSM, GPCM and NRM.
class DivideByTotal {
 public:
  /// v_k = slope·k and c_k = -slope·(δ_1 + … + δ_k). The steps δ may be in any order.
  static DivideByTotal fromSteps(double slope, std::span<const double> steps);
  /// `pairs` is v_1, c_1, …, v_m, c_m.
  static DivideByTotal fromPairs(std::span<const double> pairs);

  bool operator==(const DivideByTotal&) const = default;
  Shape shape() const;
  void probabilities(double theta, double* p) const;
  void terms(double theta, CategoryTerms* terms) const;
  double logProbability(double theta, int category) const;
  double information(double theta) const;
  std::vector<double> knots() const;
  /// log(P_k/P_0)
  double logit(double theta, int k) const {
    return categories_[k].slope * (theta - centre_) + categories_[k].intercept;
  }

 private:
  /// The logit is slope·(θ - centre_) + intercept, and weight is exp(intercept).
  struct Category {
    double slope;
    double intercept;
    double weight;

    bool operator==(const Category&) const = default;
  };

  int size() const { return static_cast<int>(categories_.size()); }
  double largestLogit(double theta) const;
  /// Stores numbers in proportion to P and returns their sum.
  double numerators(double theta, double* g) const;

  std::vector<Category> categories_;
  double centre_ = 0;
  /// Within this distance of the centre, numerators are weight·tᵏ with one `exp` for t, and cannot overflow.
  double powerRadius_ = 0;
};

}  // namespace ogive
