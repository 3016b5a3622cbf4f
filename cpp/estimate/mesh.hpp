#pragma once

#include <span>
#include <vector>

#include "model/bank.hpp"

namespace ogive {

/// Ascending abilities at which to sample any sum of these items' curves so that no rise or fall is missed: at most
/// half of 1/steepness apart near each knot, and sparser away from them. If that takes over 4,096 points, the finest
/// spacing is widened until it does not.
std::vector<double> featureMesh(std::span<const Item> items);

}  // namespace ogive
