#pragma once

#include <vector>

#include "calibrate/expectation.hpp"
#include "describe/person_fit.hpp"

namespace ogive::calibration {

/// Each item's correlation with the person's other answers, as a share of the most that those could have scored.
/// For complete data that is the usual correlation with the rest of the raw score.
std::vector<double> itemRestCorrelations(const Responses& responses);

struct ItemStatistics {
  /// Averaged over each person's posterior, so they are not pulled below 1 by the item's own part in the estimate.
  MeanSquares squares;
  /// With the ability that the other answers suggest. Unlike raw scores, that keeps its meaning in adaptive data.
  double abilityCorrelation;
};

/// `expectation` has last run at `x`. It is left with the counts of the real people.
std::vector<ItemStatistics> itemStatistics(const Problem& problem, Expectation& expectation, const Vector& x);

}  // namespace ogive::calibration
