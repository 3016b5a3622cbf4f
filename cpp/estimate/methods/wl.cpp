#include "estimate/methods/methods.hpp"
#include "estimate/methods/solve.hpp"

namespace ogive {

/// Warm's estimator: ψ = U + J/(2I).
Estimate weightedLikelihood(Pattern& pattern, const Estimator& /*estimator*/, Range range) {
  const auto psi = [](double, const ScoreTerms& terms) {
    return terms.score + terms.information.warm / (2 * terms.information.value);
  };
  return withClassicError(pattern, solve(pattern, psi, range));
}

}  // namespace ogive
