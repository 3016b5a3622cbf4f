// The registry of estimators: each is declared here, and named in the table.
#pragma once

#include <array>

#include "estimate/estimator.hpp"

namespace ogive {

using Solve = Estimate(Pattern& pattern, const Estimator& estimator, Range range);

Solve expectedAPosteriori, maximumAPosteriori, maximumLikelihood, weightedLikelihood, robustLikelihood;

using Weight = double(const Item& item, double theta, const Estimator& estimator);

Weight fullWeight, robustWeight;

inline constexpr auto kMethods = std::to_array<Method>({
    {.name = "EAP", .estimate = expectedAPosteriori, .shrinks = true},
    {.name = "MAP", .estimate = maximumAPosteriori, .shrinks = true},
    {.name = "ML", .estimate = maximumLikelihood, .weight = fullWeight},
    {.name = "WL", .estimate = weightedLikelihood},
    {.name = "robust", .estimate = robustLikelihood, .weight = robustWeight},
});

}  // namespace ogive
