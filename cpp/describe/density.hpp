#pragma once

#include <span>
#include <vector>

#include "estimate/pattern.hpp"

namespace ogive {

/// Curves for plotting a pattern's result.
struct Density {
  std::vector<double> theta;
  /// Integrates to 1.
  std::vector<double> posterior;
  /// Relative to its largest value among these abilities.
  std::vector<double> likelihood;
  /// Jeffreys' is not normalised.
  std::vector<double> prior;
};

/// At `thetas`; if there are none, at 201 abilities that cover the posterior.
Density posteriorDensity(Pattern& pattern, const Integration& integration, std::vector<double> thetas);

}  // namespace ogive
