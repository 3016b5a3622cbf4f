#include "select/criteria/criteria.hpp"
#include "select/criteria/weighting.hpp"

namespace ogive {
namespace {

void meanInformation(const Weighting& weighting, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates) {
    candidate.value = weighting.mean(weighting.table(Table::Information, candidate.item));
  }
}

}  // namespace

/// MLWI: ∫I·L / ∫L.
void likelihoodWeightedInformation(const Situation& situation, std::span<Ranked> candidates) {
  meanInformation(Weighting::likelihood(situation), candidates);
}

/// MPWI: ∫I·L·π / ∫L·π.
void posteriorWeightedInformation(const Situation& situation, std::span<Ranked> candidates) {
  meanInformation(Weighting::posterior(situation), candidates);
}

}  // namespace ogive
