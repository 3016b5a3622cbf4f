#pragma once

#include <optional>
#include <vector>

#include "select/criterion.hpp"

namespace ogive {

/// A test opens with the fixed items, then the random ones, then the best item at each ability in turn.
struct Start {
  std::vector<int> items;
  int random = 0;
  std::vector<double> thetas;
};

/// Unscored items, of which `count` are drawn. Each follows one of the first `span` scored answers.
struct FieldTest {
  std::vector<int> items;
  int count = 0;
  int span = 1;
};

/// The rules of a test. The package checks them against the bank.
struct Design {
  Estimator estimator;
  std::optional<Estimator> finalEstimator;
  Start start;
  Selection selection;
  StopRules stop;
  /// A weight per content group; empty for no balancing.
  std::vector<double> content;
  std::vector<int> excluded;
  /// At most one item of each set is shown.
  std::vector<std::vector<int>> enemies;
  FieldTest fieldTest;
  /// Sympson-Hetter's K per item; empty for no exposure control.
  std::vector<double> admission;

  const Estimator& reportingEstimator() const { return finalEstimator ? *finalEstimator : estimator; }
};

}  // namespace ogive
