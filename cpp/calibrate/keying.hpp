#pragma once

#include <functional>
#include <vector>

#include "calibrate/fit.hpp"
#include "calibrate/item_statistics.hpp"

namespace ogive::calibration {

struct KeyedFit {
  Fit fit;
  std::vector<ItemStatistics> statistics;
};

/// Fits, with each slope given the sign that the answers show and with most of them positive. Leaves `expectation` at
/// the result, for the real people.
KeyedFit fitKeyed(Problem& problem, Expectation& expectation, std::span<const double> itemRest,
                  const FitSettings& settings, const std::function<void(double)>& progress);

/// Reverse-keyed items ruin a model whose slopes are fixed, and then its abilities do not show which items they are.
/// If any looks reversed, this takes each item's `abilityCorrelation` from a fit with free slopes.
void reviseCorrelations(const Problem& problem, double logLikelihood, std::span<const double> itemRest,
                        KeyedFit& keyed);

}  // namespace ogive::calibration
