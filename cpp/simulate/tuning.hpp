#pragma once

#include <cstdint>
#include <vector>

#include "simulate/simulator.hpp"
#include "support/function_ref.hpp"

namespace ogive {

struct TuningGoal {
  double ceiling;
  Prior population;
  std::uint64_t seed;
  /// In each of the last rounds.
  int examinees;
};

struct Tuning {
  /// Sympson-Hetter's K per item.
  std::vector<double> admission;
  /// On examinees that tuning did not see. Fixed first items are exempt.
  double maxRate;
  double meanLength;
  bool holds;
};

/// Finds admission chances under which no item is shown to more than `ceiling` of the population, by simulating and
/// adjusting in turn. `progress` is called with the share of the work that is done.
Tuning tuneExposure(Engine& engine, Simulator& simulator, const TuningGoal& goal,
                    const FunctionRef<void(double)>& progress);

}  // namespace ogive
