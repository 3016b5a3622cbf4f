// The registry of criteria: each is declared here, and named in the table.
#pragma once

#include <array>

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

inline constexpr auto kCriteria = std::to_array<Criterion>({
    {"MFI", fisherInformation, Best::Highest, findByInformation},
    {"MLWI", likelihoodWeightedInformation, Best::Highest},
    {"MPWI", posteriorWeightedInformation, Best::Highest},
    {"MEI", expectedInformation, Best::Highest},
    {"MEPV", expectedPosteriorVariance, Best::Lowest},
    {"KL", likelihoodWeightedDivergence, Best::Highest},
    {"KLP", posteriorWeightedDivergence, Best::Highest},
    {"GDI", likelihoodWeightedDiscrimination, Best::Highest},
    {"GDIP", posteriorWeightedDiscrimination, Best::Highest},
    {"bOpt", distanceToDifficulty, Best::Lowest},
    {"thOpt", distanceToPeak, Best::Lowest},
    {"progressive", progressive, Best::Highest},
    {"proportional", proportional, Best::Highest},
    {"random", randomOrder, Best::Highest, findAtRandom},
    {"order", bankOrder, Best::Lowest, findInBankOrder},
});

}  // namespace ogive
