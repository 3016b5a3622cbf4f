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
/// The answers point to an ability that the prior all but rules out.
inline constexpr unsigned kContradictsPrior = 64;

/// A standard error of more than this many SDs of the prior says nothing about a person.
inline constexpr double kUninformativeSds = 10;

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
  /// For a method that solves Σω·ℓ′ = 0, and so has no estimate for an extreme pattern: the weight ω.
  double (*weight)(const Item& item, double theta, const Estimator& estimator) = nullptr;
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
  /// Reports the EAP for an extreme pattern, and not the stand-in that keeps the order of scores.
  bool eapForExtremes = false;

  bool isEap() const { return method == methods().data(); }
  /// The estimate to report. It is always finite; the flags say where something stood in.
  Estimate estimate(Pattern& pattern) const { return complete(solve(pattern), pattern); }

  /// The part of `estimate` that a test needs after every answer. The EAP stands in for an infinite estimate.
  Estimate solve(Pattern& pattern) const;
  /// The rest: the stand-in for an extreme pattern, and the check against the prior.
  Estimate complete(Estimate solved, Pattern& pattern) const;
  /// For choosing the next item: `solved`, or the EAP if that is infinite or uninformative.
  Estimate interim(const Estimate& solved, Pattern& pattern) const;
  Estimate interimEstimate(Pattern& pattern) const { return interim(solve(pattern), pattern); }
};

}  // namespace ogive
