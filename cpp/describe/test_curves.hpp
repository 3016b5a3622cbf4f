#pragma once

#include <span>

#include "estimate/tables.hpp"

namespace ogive {

/// Of a set of items at one ability.
struct TestPoint {
  double information;
  /// 1/√I
  double se;
  double expectedScore;
};

double informationOf(const Bank& bank, std::span<const int> items, double theta);
TestPoint testPoint(const Bank& bank, std::span<const int> items, double theta);

/// ∫ I/(I + 1/σ²)·π, where σ is the SD of the prior.
double marginalReliability(Tables& tables, std::span<const int> items, const Prior& prior);

}  // namespace ogive
