#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "estimate/estimator.hpp"
#include "select/pools.hpp"
#include "stop/rules.hpp"
#include "support/random.hpp"

namespace ogive {

struct Selection;

/// Everything that a criterion may look at.
struct Situation {
  Pattern& pattern;
  Pools& pools;
  const Selection& selection;
  const StopRules& stop;
  Estimate estimate;
  /// New at every step.
  Random random;

  const Item& item(const Ranked& candidate) const { return pattern.bank()[candidate.item]; }
};

enum class Best : std::uint8_t { Highest, Lowest };

/// A criterion only gives values. Eligibility, ties and random choice belong to the Chooser.
struct Criterion {
  std::string_view name;
  void (*evaluate)(const Situation& situation, std::span<Ranked> candidates);
  Best best;
  /// Optional: finds the eligible item at `rank` without giving every item a value.
  Pick (*find)(const Situation& situation, InformationIndex& pool, int rank, const Eligibility& eligible) = nullptr;

  /// Values with the sign that makes the highest best. Applied to those, it gives the values back.
  double merit(double value) const { return best == Best::Highest ? value : -value; }
  void assess(const Situation& situation, std::span<Ranked> candidates) const;
};

/// The first is maximum Fisher information.
std::span<const Criterion> criteria();

struct Selection {
  const Criterion* criterion = criteria().data();
  /// Draw among this many of the best.
  int randomesque = 1;
  int strata = 1;
  /// For criteria that integrate, and for the estimates that MEI looks ahead to.
  Estimator estimator;
  /// MEI, MEPV: weigh answers by P(θ̂) and not by their posterior predictive probability.
  bool pluginWeights = false;
  /// MEI: Fisher's and not observed information; of the whole test and not of the candidate alone.
  bool expectedInformation = false;
  bool testScope = false;
  /// Progressive, proportional.
  double acceleration = 1;
  /// Proportional: the SD of the bank's prior.
  double unit = 1;
};

}  // namespace ogive
