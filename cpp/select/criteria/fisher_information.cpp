#include "select/criteria/criteria.hpp"

namespace ogive {

/// MFI: I(θ̂).
void fisherInformation(const Situation& situation, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates)
    candidate.value = situation.item(candidate).information(situation.estimate.theta);
}

}  // namespace ogive
