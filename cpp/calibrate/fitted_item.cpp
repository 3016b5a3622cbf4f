#include "calibrate/fitted_item.hpp"

#include <array>

#include "model/models.hpp"
#include "support/registry.hpp"

namespace ogive::calibration {
namespace {

int intercepts(int categories) { return categories - 1; }
int slopeAndIntercepts(int categories) { return categories; }

// The rows of the 1PL and 2PL are those of the PCM and GPCM with one step.
constexpr auto kFittedModels = std::to_array<FittedModel>({
    {"PCM", intercepts, makePartialCredit, true},
    {"RSM", [](int) { return 1; }, makeRatingScale, true, true},
    {"GPCM", slopeAndIntercepts, makeGeneralizedPartialCredit},
    {"GRM", slopeAndIntercepts, makeGraded},
    {"1PL", intercepts, makePartialCredit, true},
    {"2PL", slopeAndIntercepts, makeGeneralizedPartialCredit},
    {"3PL", [](int) { return 3; }, makeGuessing},
});

}  // namespace

std::span<const FittedModel> fittedModels() { return kFittedModels; }

std::vector<Contrast> FittedItem::slopeOrIntercept(Feature feature) const {
  if (feature == Feature::Slope) return {{0, 1, {1}}};
  if (feature == Feature::Intercept && slots_.categories == 2) return {{1, 1, {1}}};
  return {};
}

Item FittedItem::build(std::string_view model, Parameters x) const {
  return findNamed(models(), model)->build(row(x), slots_.scaling);
}

}  // namespace ogive::calibration
