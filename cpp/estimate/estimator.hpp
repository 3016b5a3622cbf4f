#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "estimate/pattern.hpp"

namespace ogive {

/// Bits of Estimate::flags, in the order of the package's names for them.
inline constexpr unsigned kNoAnswers = 1;
inline constexpr unsigned kNoFiniteMaximum = 2;
inline constexpr unsigned kAtBound = 4;
/// The method had no estimate to give, so the EAP stands in.
inline constexpr unsigned kEapFallback = 8;
/// The method's standard error is undefined here, so the posterior's root mean squared distance stands in.
inline constexpr unsigned kPosteriorSe = 16;
/// The standard error is over ten SDs of the prior, as at a maximum on the plateau that guessing makes.
inline constexpr unsigned kUninformative = 32;

struct Estimate {
  double theta = 0;
  double se = 1;
  unsigned flags = 0;
};

struct Estimator;

/// `estimate` returns an infinite or undefined θ if its objective has no finite maximum in `range`.
struct Method {
  std::string_view name;
  Estimate (*estimate)(Pattern& pattern, const Estimator& estimator, Range range);
  /// Whether its estimates are drawn towards a prior.
  bool shrinks = false;
};

/// The first is EAP.
std::span<const Method> methods();

enum class RobustWeight : std::uint8_t { Huber, Tukey };

struct Estimator {
  const Method* method = methods().data();
  /// For methods without a prior this is the bank's, which the fallback uses.
  Integration integration;
  Range range;
  RobustWeight weight = RobustWeight::Huber;
  double tuning = 1;

  bool isEap() const { return method == methods().data(); }
  /// Always finite; the flags say where something stood in.
  Estimate estimate(Pattern& pattern) const;
  /// For choosing the next item: `result`, the pattern's estimate, or its EAP if that is infinite or uninformative.
  Estimate interim(const Estimate& result, Pattern& pattern) const;
  Estimate interimEstimate(Pattern& pattern) const { return interim(estimate(pattern), pattern); }
};

}  // namespace ogive
