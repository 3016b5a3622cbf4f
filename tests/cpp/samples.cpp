#include "samples.hpp"

#include <numeric>
#include <stdexcept>
#include <string>

#include "model/models.hpp"
#include "support/registry.hpp"

namespace ogive {

Item makeItem(std::string_view model, const Row& row, double scaling) {
  const Model* found = findNamed(models(), model);
  if (found == nullptr) throw std::invalid_argument("No model is named " + std::string(model));
  return found->build(row, scaling);
}

Row Sampler::row(std::string_view model) {
  const double a = between(0.6, 2.2);
  const double b = between(-2.5, 2.5);
  if (model == "2PL") return {a, b, 0, 1};
  if (model == "3PL") return {a, b, between(0.1, 0.3), 1};
  if (model == "4PL") return {a, b, between(0.1, 0.3), between(0.85, 0.98)};
  if (model == "GRM") return {a, b - between(0.2, 1.5), b, b + between(0.2, 1.5)};
  if (model == "NRM") return {a, -a * b, between(-1, 3), between(-1, 1)};
  Row values;
  if (model == "GPCM") values.push_back(a);
  for (int steps = 1 + below(4); steps > 0; --steps) values.push_back(b + between(-1.5, 1.5));
  return values;
}

Bank Sampler::bank(const std::vector<std::string_view>& modelNames, int size) {
  Bank items;
  for (int i = 0; i < size; ++i) {
    const std::string_view model = modelNames[i % modelNames.size()];
    items.push_back(makeItem(model, row(model)));
  }
  return items;
}

int Sampler::response(const Item& item, double theta) {
  const std::vector<double> p = probabilitiesOf(item, theta);
  double rest = between(0, 1);
  int category = 0;
  for (; category + 1 < item.categories() && rest > p[category]; ++category) rest -= p[category];
  return category;
}

std::vector<Answer> Sampler::answers(const Bank& bank, int count, double theta) {
  std::vector<Answer> drawn(count);
  for (int i = 0; i < count; ++i) {
    const int item = i % itemCount(bank);
    drawn[i] = {item, response(bank[item], theta)};
  }
  return drawn;
}

std::vector<Answer> constantAnswers(const Bank& bank, int category) {
  std::vector<Answer> answers(bank.size());
  for (int item = 0; item < itemCount(bank); ++item) answers[item] = {item, category};
  return answers;
}

std::vector<int> allItems(const Bank& bank) {
  std::vector<int> items(bank.size());
  std::ranges::iota(items, 0);
  return items;
}

std::vector<double> evenlySpaced(Range range, int intervals) {
  std::vector<double> points(intervals + 1);
  for (int i = 0; i <= intervals; ++i) points[i] = range.lower + (range.upper - range.lower) * i / intervals;
  return points;
}

std::vector<double> probabilitiesOf(const Item& item, double theta) {
  std::vector<double> p(item.categories());
  item.probabilities(theta, p.data());
  return p;
}

std::vector<CategoryTerms> termsOf(const Item& item, double theta) {
  std::vector<CategoryTerms> terms(item.categories());
  item.terms(theta, terms.data());
  return terms;
}

}  // namespace ogive
