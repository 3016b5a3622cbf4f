#pragma once

#include <iterator>

#include "simulate/outcome.hpp"

namespace ogive {

/// Counts of how the people of one true class were placed.
struct ClassErrors {
  double examinees = 0;
  double undecided = 0;
  /// Whether decided or not.
  double tooHigh = 0;
  double tooLow = 0;
  /// Those at least delta below the class's upper cut, and how many of them were decided to be above it.
  double clearlyBelow = 0;
  double falseAbove = 0;
  /// The same for its lower cut.
  double clearlyAbove = 0;
  double falseBelow = 0;

  void add(const Outcome& outcome, const ClassificationRule& rule) {
    const int trueClass = rule.classOf(outcome.trueTheta);
    const bool isDecided = outcome.stopReason == StopReason::Classification;
    ++examinees;
    if (!isDecided) ++undecided;
    if (outcome.group > trueClass) ++tooHigh;
    if (outcome.group < trueClass) ++tooLow;
    if (trueClass < std::ssize(rule.cuts) && outcome.trueTheta <= rule.cuts[trueClass] - rule.delta) {
      ++clearlyBelow;
      if (isDecided && outcome.group > trueClass) ++falseAbove;
    }
    if (trueClass > 0 && outcome.trueTheta >= rule.cuts[trueClass - 1] + rule.delta) {
      ++clearlyAbove;
      if (isDecided && outcome.group < trueClass) ++falseBelow;
    }
  }
};

}  // namespace ogive
