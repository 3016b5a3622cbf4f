#pragma once

#include <cstdint>
#include <functional>

#include "calibrate/expectation.hpp"

namespace ogive::calibration {

/// An item with a slope α above this, per SD of ability, splits people perfectly, and its likelihood has no maximum.
inline constexpr double kRunawaySlope = 15;
/// With a spread, in logits, below this, the items have nothing in common.
inline constexpr double kNoSpread = 0.005;
/// A group whose SD is below this share of the reference's has none.
inline constexpr double kNoGroupSpread = 0.05;

struct FitSettings {
  /// For the largest change in any parameter.
  double tolerance = 1e-5;
  int maxIterations = 2000;
};

enum class Outcome : std::uint8_t { Converged, OutOfIterations, RunawaySlope, NoSpread, NoGroupSpread, EndlessSpread };

struct Fit {
  Vector x;
  int iterations = 0;
  Outcome outcome = Outcome::OutOfIterations;
};

/// Accelerated EM from `start`. `progress` is called with a guess at the share that is done.
Fit fit(Problem& problem, Expectation& expectation, Vector start, const FitSettings& settings,
        const std::function<void(double)>& progress);

}  // namespace ogive::calibration
