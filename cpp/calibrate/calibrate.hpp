#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "calibrate/fit.hpp"
#include "calibrate/item_statistics.hpp"
#include "calibrate/standard_errors.hpp"
#include "calibrate/unequal_forms.hpp"

namespace ogive::calibration {

struct CalibratedItem {
  /// Empty for an anchor.
  std::vector<double> row;
  /// α, per SD of ability; 0 where the slope is not estimated.
  double slope;
  double itemRest;
  ItemStatistics statistics;
};

struct Calibration {
  std::vector<CalibratedItem> items;
  /// The reference first.
  std::vector<GroupAbility> groups;
  /// Without the priors.
  double logLikelihood;
  int parameters;
  double aic;
  double bic;
  /// Of these people's EAPs: their variance, over that plus their mean posterior variance.
  double reliability;
  int iterations;
  Outcome outcome;
  /// If they were asked for and the fit converged, they are missing only when the data do not determine it.
  std::optional<StandardErrors> errors;
  /// Looked for only if there is one group.
  std::optional<UnequalForms> unequalForms;
};

Calibration calibrate(Problem problem, const FitSettings& settings, bool withErrors,
                      const std::function<void(double)>& progress);

}  // namespace ogive::calibration
