#include "select/criteria/criteria.hpp"
#include "select/criteria/weighting.hpp"

namespace ogive {

/// MEPV: Σ ρ_k·V_k, where V_k is the posterior variance after answer k.
void expectedPosteriorVariance(const Situation& situation, std::span<Ranked> candidates) {
  lookAhead(situation, candidates, [](Answer, const Weighting::Outcome& outcome) { return outcome.variance; });
}

}  // namespace ogive
