#pragma once

#include <span>
#include <vector>

#include "estimate/estimator.hpp"

namespace ogive {

/// The posterior mean and SD given each raw score on `items`, from 0 up. Both are undefined for a score so unlikely,
/// wherever the prior allows, that its probability underflows.
std::vector<Estimate> scoreTable(Tables& tables, std::span<const int> items, const Integration& integration);

}  // namespace ogive
