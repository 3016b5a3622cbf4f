#include "select/criteria/criteria.hpp"
#include "select/criteria/weighting.hpp"

namespace ogive {

/// MEI: Σ ρ_k·H_k, where H_k is the information at the estimate that answer k would give.
void expectedInformation(const Situation& situation, std::span<Ranked> candidates) {
  const Selection& selection = situation.selection;
  const Bank& bank = situation.pattern.bank();
  const auto information = selection.expectedInformation ? testInformation : observedInformation;
  Pattern extended(situation.pattern.tables());
  lookAhead(situation, candidates, [&](Answer answer, const Weighting::Outcome& outcome) {
    double theta = outcome.mean;
    if (!selection.estimator.isEap()) {
      extended.assignExtended(situation.pattern, answer);
      theta = selection.estimator.interimEstimate(extended).theta;
    }
    const double earlier = selection.testScope ? information(bank, situation.pattern.answers(), theta) : 0;
    return earlier + information(bank, {&answer, 1}, theta);
  });
}

}  // namespace ogive
