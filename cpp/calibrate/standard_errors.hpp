#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "calibrate/expectation.hpp"

namespace ogive::calibration {

struct GroupAbility {
  double mean;
  double sd;
};

struct StandardErrors {
  /// Of each item's row.
  std::vector<std::vector<double>> rows;
  /// Of each group, in θ.
  std::vector<GroupAbility> groups;
};

/// From the inverse of the observed information, priors included, by the delta method. That information is the
/// complete-data information less the posterior covariance of each person's score (Louis, 1982). Empty if it is
/// singular, which means that the data do not determine the parameters.
std::optional<StandardErrors> standardErrors(const Problem& problem, Expectation& expectation, Vector x,
                                             const std::function<void(double)>& progress);

}  // namespace ogive::calibration
