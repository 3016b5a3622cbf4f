#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "stop/rules.hpp"

namespace ogive {

/// One simulated test.
struct Outcome {
  /// Undefined for real answers whose ability is not known.
  double trueTheta;
  Estimate estimate;
  /// Scored answers.
  int length;
  StopReason stopReason;
  int group;

  /// By true ability if that is known. A cut belongs to the band above it.
  int band(std::span<const double> cuts) const {
    const double theta = std::isnan(trueTheta) ? estimate.theta : trueTheta;
    return static_cast<int>(std::ranges::upper_bound(cuts, theta) - cuts.begin());
  }
};

}  // namespace ogive
