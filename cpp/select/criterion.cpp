#include "select/criterion.hpp"

#include <array>
#include <cmath>

#include "select/criteria/criteria.hpp"

namespace ogive {
namespace {

using enum Criterion::Best;

constexpr auto kCriteria = std::to_array<Criterion>({
    {"MFI", fisherInformation, Highest, findByInformation},
    {"MLWI", likelihoodWeightedInformation, Highest},
    {"MPWI", posteriorWeightedInformation, Highest},
    {"MEI", expectedInformation, Highest},
    {"MEPV", expectedPosteriorVariance, Lowest},
    {"KL", likelihoodWeightedDivergence, Highest},
    {"KLP", posteriorWeightedDivergence, Highest},
    {"GDI", likelihoodWeightedDiscrimination, Highest},
    {"GDIP", posteriorWeightedDiscrimination, Highest},
    {"bOpt", distanceToDifficulty, Lowest},
    {"thOpt", distanceToPeak, Lowest},
    {"progressive", progressive, Highest},
    {"proportional", proportional, Highest},
    {"random", randomOrder, Highest, findAtRandom},
    {"order", bankOrder, Lowest, findInBankOrder},
});

}  // namespace

std::span<const Criterion> criteria() { return kCriteria; }

void Criterion::assess(const Situation& situation, std::span<Ranked> candidates) const {
  evaluate(situation, candidates);
  // Sorting needs a total order.
  for (Ranked& candidate : candidates) candidate.value = std::fmax(merit(candidate.value), -kInfinity);
}

}  // namespace ogive
