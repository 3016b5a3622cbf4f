#include "select/criteria/criteria.hpp"

namespace ogive {

/// MFI: I(θ̂).
void fisherInformation(const Situation& situation, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates)
    candidate.value = situation.item(candidate).information(situation.estimate.theta);
}

Pick findByInformation(const Situation& situation, InformationIndex& pool, int rank, const Eligibility& eligible) {
  return pool.pick(situation.estimate.theta, rank, eligible);
}

}  // namespace ogive
