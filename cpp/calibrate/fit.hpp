#pragma once

#include <functional>

#include "calibrate/expectation.hpp"

namespace ogive::calibration {

/// An item with a slope α above this, per SD of ability, splits people perfectly, and its likelihood has no maximum.
inline constexpr double kRunawaySlope = 15;
/// With D·σ below this, the items have nothing in common.
inline constexpr double kNoSpread = 0.005;

struct FitSettings {
  /// For the largest change in any parameter.
  double tolerance = 1e-5;
  int maxIterations = 2000;
};

struct Fit {
  Vector x;
  int iterations = 0;
  bool converged = false;
};

/// Accelerated EM from `start`. `progress` is called with a guess at the share that is done.
Fit fit(const Problem& problem, Expectation& expectation, Vector start, const FitSettings& settings,
        const std::function<void(double)>& progress);

}  // namespace ogive::calibration
