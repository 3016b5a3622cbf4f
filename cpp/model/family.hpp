#pragma once

#include <concepts>
#include <vector>

namespace ogive {

/// A category's probability P and the first three derivatives of ℓ = log P in θ.
struct CategoryTerms {
  double p;
  double d1;
  double d2;
  double d3;
};

/// What grids and bounds need to know about an item's curves. Each bound holds for every θ.
struct Shape {
  int categories;
  /// A bound on |ℓ′|. The curves have no feature narrower than its inverse.
  double steepness;
  /// An r with |I′| ≤ r·I, |I″| ≤ r²·I and I ≤ r²/4.
  double informationRate;
  /// A bound on -ℓ″.
  double curvature;
  /// Whether ℓ″ ≤ 0 in every category.
  bool logConcave;
  /// The middle of the item's thresholds; b for a right/wrong item.
  double location;
  /// The slope D·a between neighbouring categories; their mean spacing in a nominal item.
  double slope;
};

/// The operations that every model family offers. Each category's curve is monotone or has one peak.
template <typename Family>
concept ModelFamily = std::equality_comparable<Family> &&
                      requires(const Family family, double theta, int category, double* p, CategoryTerms* terms) {
                        { family.shape() } -> std::same_as<Shape>;
                        family.probabilities(theta, p);
                        family.terms(theta, terms);
                        { family.logProbability(theta, category) } -> std::same_as<double>;
                        { family.information(theta) } -> std::same_as<double>;
                        // The abilities at which some log-probability bends.
                        { family.knots() } -> std::same_as<std::vector<double>>;
                      };

}  // namespace ogive
