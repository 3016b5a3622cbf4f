#pragma once

#include "select/criterion.hpp"

namespace ogive {

using Evaluate = void(const Situation& situation, std::span<Ranked> candidates);

Evaluate fisherInformation;
Evaluate likelihoodWeightedInformation, posteriorWeightedInformation;
Evaluate expectedInformation;
Evaluate expectedPosteriorVariance;
Evaluate likelihoodWeightedDivergence, posteriorWeightedDivergence;
Evaluate likelihoodWeightedDiscrimination, posteriorWeightedDiscrimination;
Evaluate distanceToDifficulty, distanceToPeak;
Evaluate progressive, proportional;
Evaluate randomOrder, bankOrder;

using Find = Pick(const Situation& situation, InformationIndex& pool, int rank, const Eligibility& eligible);

Find findByInformation, findAtRandom, findInBankOrder;

}  // namespace ogive
