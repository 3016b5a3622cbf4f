#pragma once

#include "estimate/estimator.hpp"

namespace ogive {

/// Whether the answers lie over four standard deviations from what the estimator's prior predicts (Box, 1980).
/// `estimate` is their EAP or MAP.
bool contradictsPrior(Pattern& pattern, const Estimator& estimator, const Estimate& estimate);

}  // namespace ogive
