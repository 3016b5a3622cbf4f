#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "calibrate/fitted_item.hpp"

namespace ogive::calibration {

/// A log density up to a constant, its derivative, and a positive stand-in for minus its second.
struct Penalty {
  double value = 0;
  double slope = 0;
  double stiffness = 0;
};

/// Stated densities on the parameters as the bank has them, and which priors are to be learned instead.
struct ParameterPriors {
  struct Normal {
    double mean;
    double sd;
  };
  struct Beta {
    double alpha;
    double beta;
  };

  /// Of log |a|: the slope's size is log-normal.
  std::optional<Normal> slope;
  std::optional<Normal> location;
  std::optional<Beta> guessing;
  /// The slope's prior is on a times this: the SD of the anchors' prior.
  double slopeUnit = 1;

  bool learnsSlopes = false;
  bool learnsIntercepts = false;
  /// The a of each anchor that has one.
  std::vector<double> anchorSlopes;
  /// Whether the groups' SDs are drawn towards the reference's.
  bool steadiesGroups = false;

  bool anyStated() const { return slope || location || guessing; }

  Penalty at(Role role, double value) const {
    if (role == Role::Slope && slope) {
      const double logSize = std::log(std::abs(value) * slopeUnit);
      const double z = (logSize - slope->mean) / slope->sd;
      const double scale = 1 / (slope->sd * value);
      return {-z * z / 2 - logSize, -z * scale - 1 / value, scale * scale};
    }
    if (role == Role::Location && location) {
      const double z = (value - location->mean) / location->sd;
      return {-z * z / 2, -z / location->sd, 1 / (location->sd * location->sd)};
    }
    if (role != Role::Guessing || !guessing) return {};
    // The likelihood often peaks at c = 0, which its logit never reaches. This barrier stops it just short, and costs
    // the log-likelihood no more than its own size.
    constexpr double kBarrier = 1e-4;
    const double hits = std::fmax(guessing->alpha - 1, kBarrier);
    const double misses = guessing->beta - 1;
    const double rest = 1 - value;
    return {hits * std::log(value) + misses * std::log(rest), hits / value - misses / rest,
            hits / (value * value) + misses / (rest * rest)};
  }
};

}  // namespace ogive::calibration
