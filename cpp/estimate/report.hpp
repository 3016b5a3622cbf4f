#pragma once

#include <array>

#include "estimate/estimator.hpp"

namespace ogive {

/// Gives an estimate its interval θ ± z·SE, and puts both on the reporting scale, mean + sd·θ.
struct Reporter {
  double z = 1.959963984540054;
  double scaleMean = 0;
  double scaleSd = 1;

  /// θ, SE and the interval's ends; the same four on the scale; the flags.
  using Fields = std::array<double, 9>;

  double score(double theta) const { return scaleMean + scaleSd * theta; }

  Fields report(const Estimate& estimate) const {
    const auto [theta, se, flags] = estimate;
    const double lower = theta - z * se;
    const double upper = theta + z * se;
    return {
        theta, se, lower, upper, score(theta), scaleSd * se, score(lower), score(upper), static_cast<double>(flags)};
  }
};

}  // namespace ogive
