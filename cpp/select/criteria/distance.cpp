#include <cmath>

#include "select/criteria/criteria.hpp"

namespace ogive {

/// bOpt: |b - θ̂|.
void distanceToDifficulty(const Situation& situation, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates) {
    candidate.value = std::abs(situation.item(candidate).shape().location - situation.estimate.theta);
  }
}

/// thOpt: |θ* - θ̂|, where θ* maximises the item's information.
void distanceToPeak(const Situation& situation, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates) {
    candidate.value = std::abs(situation.pools.peak(candidate.item) - situation.estimate.theta);
  }
}

}  // namespace ogive
