#pragma once

#include "estimate/estimator.hpp"

namespace ogive {

Estimate expectedAPosteriori(Pattern& pattern, const Estimator& estimator, Range range);
Estimate maximumAPosteriori(Pattern& pattern, const Estimator& estimator, Range range);
Estimate maximumLikelihood(Pattern& pattern, const Estimator& estimator, Range range);
Estimate weightedLikelihood(Pattern& pattern, const Estimator& estimator, Range range);
Estimate robustLikelihood(Pattern& pattern, const Estimator& estimator, Range range);

}  // namespace ogive
