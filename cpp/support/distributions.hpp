#pragma once

#include <cmath>
#include <numbers>

#include "support/calculus.hpp"

namespace ogive {

/// σ(z) and σ(-z). Each is computed directly, so the smaller keeps its relative accuracy.
struct Sigmoid {
  double above;
  double below;
};

inline Sigmoid sigmoid(double z) {
  const double odds = std::exp(-std::abs(z));
  const double larger = 1 / (1 + odds);
  return z >= 0 ? Sigmoid{larger, odds * larger} : Sigmoid{odds * larger, larger};
}

/// log(1 + eᶻ), which is -log σ(-z).
inline double softplus(double z) { return std::fmax(z, 0) + std::log1p(std::exp(-std::abs(z))); }

inline double normalLogDensity(double x, double mean, double sd) {
  const double z = (x - mean) / sd;
  return -z * z / 2 - std::log(sd * std::sqrt(2 * std::numbers::pi));
}

inline double normalCdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

/// The z that leaves a share `alpha` in the two tails of the standard normal together.
inline double criticalValue(double alpha) {
  const auto excess = [alpha](double z) { return std::log(2 * normalCdf(-z) / alpha); };
  return findRoot(excess, {0, excess(0)}, {10, excess(10)});
}

}  // namespace ogive
