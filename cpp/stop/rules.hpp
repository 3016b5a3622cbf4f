#pragma once

#include <cstdint>
#include <optional>

#include "stop/classifier.hpp"

namespace ogive {

/// When several rules hold, the earliest here is the reason given.
enum class StopReason : std::uint8_t {
  Classification,
  Se,
  SeChange,
  MinInformation,
  MaxItems,
  MaxSeconds,
  BankExhausted
};

inline constexpr int kStopReasonCount = static_cast<int>(StopReason::BankExhausted) + 1;

/// Where a test stands. Only scored answers count.
struct Standing {
  int answered = 0;
  /// Whether the design's first items are still to come.
  bool opening = false;
  double seconds = 0;
  double startSe = 1;
  double previousSe = 1;
  double se = 1;
  /// The error of the result, were the test to end now; kept only once `se` has met its target.
  double resultSe = 0;
  /// Of the items that remain; kept only if a rule needs it.
  double bestInformation = kInfinity;
  Classification classification;
};

/// A test ends when time is up, or when any other rule holds and `minItems` have been answered.
struct StopRules {
  int minItems = 0;
  std::optional<int> maxItems;
  std::optional<double> se;
  std::optional<double> seChange;
  std::optional<double> minInformation;
  std::optional<double> maxSeconds;
  std::optional<ClassificationRule> classification;

  std::optional<StopReason> reason(const Standing& standing) const;
  /// The largest share of the way to any rule, from 0 to 1, in a test that cannot outlast `available` items.
  double progress(const Standing& standing, int available) const;
};

}  // namespace ogive
