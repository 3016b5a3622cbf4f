#pragma once

#include <memory>
#include <span>
#include <vector>

#include "estimate/tables.hpp"

namespace ogive {

/// A grid fitted to one posterior, for when no lattice will do: very long tests, very wide priors, very steep items.
/// It is made of 17-point Clenshaw-Curtis panels, which spread out from each mode and are halved until the nested
/// 9-point rule agrees. Panels include their ends, so a cliff cannot hide between two of them.
struct Panels {
  std::shared_ptr<Grid> grid;
  /// log L at each node.
  std::vector<double> logLikelihood;
};

Panels fitPanels(Tables& tables, Answers answers, const Prior& prior);

/// Whether a grid from `fitPanels` still serves, now that later answers have made its posterior `weights`.
bool panelsHold(const Grid& grid, std::span<const double> weights, const Prior& prior, double mean, double sd,
                double logPeak);

}  // namespace ogive
