#include "model/models.hpp"

#include <array>
#include <vector>

namespace ogive {
namespace {

using Row = std::span<const double>;

std::vector<double> around(double location, double direction, Row offsets) {
  std::vector<double> values(offsets.begin(), offsets.end());
  for (double& value : values) value = location + direction * value;
  return values;
}

/// δ_1 … δ_m
Item partialCredit(Row row, double scaling) { return Item(DivideByTotal::fromSteps(scaling, row)); }

/// a, δ_1 … δ_m
Item generalizedPartialCredit(Row row, double scaling) { return partialCredit(row.subspan(1), scaling * row[0]); }

/// λ, δ_1 … δ_m: the steps are λ + δ_k.
Item ratingScale(Row row, double scaling) { return partialCredit(around(row[0], 1, row.subspan(1)), scaling); }

/// a_1, c_1 … a_m, c_m. D does not apply.
Item nominal(Row row, double /*scaling*/) { return Item(DivideByTotal::fromPairs(row)); }

/// a, b_1 … b_m
Item graded(Row row, double scaling) { return Item(Cumulative(scaling * row[0], row.subspan(1))); }

/// a, b, c_1 … c_m: the thresholds are b - c_k.
Item modifiedGraded(Row row, double scaling) {
  return Item(Cumulative(scaling * row[0], around(row[1], -1, row.subspan(2))));
}

/// a, b, c, d
Item logistic(Row row, double scaling) { return Item(Logistic(scaling * row[0], row[1], row[2], row[3])); }

/// The number of categories, all equally likely at any ability.
Item unscored(Row row, double scaling) {
  return nominal(std::vector<double>(2 * (static_cast<std::size_t>(row[0]) - 1)), scaling);
}

constexpr auto kModels = std::to_array<Model>({
    {"PCM", partialCredit},
    {"GPCM", generalizedPartialCredit},
    {"RSM", ratingScale},
    {"NRM", nominal},
    {"GRM", graded},
    {"MGRM", modifiedGraded},
    {"1PL", logistic},
    {"2PL", logistic},
    {"3PL", logistic},
    {"4PL", logistic},
    {"unscored", unscored},
});

}  // namespace

std::span<const Model> models() { return kModels; }

}  // namespace ogive
