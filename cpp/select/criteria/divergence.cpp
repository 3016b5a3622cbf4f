#include <cmath>

#include "select/criteria/criteria.hpp"
#include "select/criteria/weighting.hpp"

namespace ogive {
namespace {

/// The mean over θ of K(θ) = Σ P_k(θ̂)·log(P_k(θ̂)/P_k(θ)).
void meanDivergence(const Situation& situation, const Weighting& weighting, std::span<Ranked> candidates) {
  PerCategory<double> p;
  for (Ranked& candidate : candidates) {
    const Item& item = situation.item(candidate);
    item.probabilities(situation.estimate.theta, p.data());
    const double* logs = weighting.table(Table::LogProbability, candidate.item);
    candidate.value = 0;
    for (int k = 0; k < item.categories(); ++k) {
      if (p[k] > 0) candidate.value += p[k] * (std::log(p[k]) - weighting.mean(logs + k * weighting.stride()));
    }
  }
}

}  // namespace

/// KL
void likelihoodWeightedDivergence(const Situation& situation, std::span<Ranked> candidates) {
  meanDivergence(situation, Weighting::likelihood(situation), candidates);
}

/// KLP
void posteriorWeightedDivergence(const Situation& situation, std::span<Ranked> candidates) {
  meanDivergence(situation, Weighting::posterior(situation), candidates);
}

}  // namespace ogive
