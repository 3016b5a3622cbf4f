#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/bank.hpp"

/// catR's conventions for the PCM and RSM, in which the n-th derivative is the exact one divided by Dⁿ.
namespace ogive::catr {

double trapezoid(std::span<const double> x, std::span<const double> y);

/// P, P′, P″ and P‴ of each category in turn.
std::vector<double> probabilityTerms(const Item& item, double theta);

/// The second, third and fourth cumulants of the item's score.
std::array<double, 3> informationTerms(const Item& item, double theta);

/// A uniform draw from the `randomesque` most informative of `candidates`, which is not empty.
int nextItem(const Bank& bank, std::span<const int> candidates, double theta, int randomesque, std::uint64_t seed);

}  // namespace ogive::catr
