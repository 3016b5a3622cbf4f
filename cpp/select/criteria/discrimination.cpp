#include "select/criteria/criteria.hpp"
#include "select/criteria/weighting.hpp"

namespace ogive {
namespace {

/// The variance over θ of the probability of a right answer.
void varianceOfSuccess(Weighting weighting, std::span<Ranked> candidates) {
  weighting.levelEnds();
  for (Ranked& candidate : candidates) {
    candidate.value = weighting.variance(weighting.table(Table::Probability, candidate.item) + weighting.stride());
  }
}

}  // namespace

/// GDI
void likelihoodWeightedDiscrimination(const Situation& situation, std::span<Ranked> candidates) {
  varianceOfSuccess(Weighting::likelihood(situation), candidates);
}

/// GDIP
void posteriorWeightedDiscrimination(const Situation& situation, std::span<Ranked> candidates) {
  varianceOfSuccess(Weighting::posterior(situation), candidates);
}

}  // namespace ogive
