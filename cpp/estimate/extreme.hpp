#pragma once

#include "estimate/estimator.hpp"

namespace ogive {

/// A finite score for a pattern whose estimate is infinite. It lies beyond the estimate of every less extreme pattern
/// on the same items, so that a perfect score is the highest. The estimator's method must have a `weight`.
Estimate extremeStandIn(Pattern& pattern, const Estimator& estimator);

}  // namespace ogive
