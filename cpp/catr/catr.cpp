#include "catr/catr.hpp"

#include <algorithm>

#include "model/likelihood.hpp"
#include "select/chooser.hpp"

namespace ogive::catr {

double trapezoid(std::span<const double> x, std::span<const double> y) {
  double sum = 0;
  for (std::size_t i = 1; i < x.size(); ++i) sum += (x[i] - x[i - 1]) * (y[i] + y[i - 1]) / 2;
  return sum;
}

std::vector<double> probabilityTerms(const Item& item, double theta) {
  const double scaling = item.shape().slope;
  PerCategory<CategoryTerms> terms;
  item.terms(theta, terms.data());
  std::vector<double> values;
  for (const CategoryTerms& category : std::span(terms).first(item.categories())) {
    const auto [first, second, third] = probabilityDerivatives(category);
    values.insert(values.end(),
                  {category.p, first / scaling, second / (scaling * scaling), third / (scaling * scaling * scaling)});
  }
  return values;
}

std::array<double, 3> informationTerms(const Item& item, double theta) {
  const double scaling = item.shape().slope;
  const double square = scaling * scaling;
  const InformationTerms information = item.informationTerms(theta);
  return {item.information(theta) / square, information.slope / (square * scaling),
          information.curvature / (square * square)};
}

int nextItem(const Bank& bank, std::span<const int> candidates, double theta, int randomesque, std::uint64_t seed) {
  std::vector<Ranked> ranked;
  ranked.reserve(candidates.size());
  for (const int item : candidates) ranked.push_back({item, bank[item].information(theta)});
  return bestAt(ranked, drawRank(Random(seed), std::clamp(randomesque, 1, static_cast<int>(ranked.size()))));
}

}  // namespace ogive::catr
