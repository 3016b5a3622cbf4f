#include <cmath>
#include <fstream>
#include <map>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "model/likelihood.hpp"
#include "samples.hpp"

namespace ogive {
namespace {

using Json = nlohmann::json;
using Figures = std::map<std::string, double>;

Json load(const std::string& name) {
  // From the root of the checkout. A compiled-in path would keep checkouts from sharing compiled files.
  std::ifstream file("tests/fixtures/reference/" + name + ".json");
  return Json::parse(file);
}

Row unpadded(const Json& values) {
  Row row;
  for (const Json& value : values) {
    if (!value.is_null()) row.push_back(value.get<double>());
  }
  return row;
}

Bank itemsOf(const Json& record, const Json& banks) {
  Bank items;
  for (const Json& bank : banks) {
    if (bank.at("id") != record.at("bank")) continue;
    for (const Json& index : record.at("items")) {
      const Row row = unpadded(bank.at("parameters").at(index.get<int>()));
      items.push_back(makeItem(record.at("model").get<std::string>(), row, record.at("D").get<double>()));
    }
  }
  return items;
}

void expectClose(double actual, double expected, const Json& record, const std::string& field) {
  const Json& tolerance = record.at("tolerance");
  const double allowed = tolerance.at("abs").get<double>() + tolerance.at("rel").get<double>() * std::abs(expected);
  EXPECT_NEAR(actual, expected, allowed) << record.at("id") << ' ' << field;
}

Figures categoryFigures(const Item& item, double theta, int category) {
  const auto [first, second, third] = probabilityDerivatives(termsOf(item, theta)[category]);
  return {{"P", probabilitiesOf(item, theta)[category]},
          {"dP", first},
          {"d2P", second},
          {"d3P", third},
          {"logP", item.logProbability(theta, category)}};
}

/// J′ = Σ((P″² + P′P‴)/P - P′²P″/P²), written in log P.
double warmSlope(const Item& item, double theta) {
  double sum = 0;
  for (const auto [p, d1, d2, d3] : termsOf(item, theta))
    sum += p * (std::pow(d1, 4) + 4 * d1 * d1 * d2 + d2 * d2 + d1 * d3);
  return sum;
}

Figures informationFigures(const Bank& bank, int item, double theta, const Json& responses) {
  const InformationTerms terms = bank[item].informationTerms(theta);
  Figures figures{{"I", bank[item].information(theta)},
                  {"dI", terms.slope},
                  {"d2I", terms.curvature},
                  {"J", terms.warm},
                  {"dJ", warmSlope(bank[item], theta)}};
  if (!responses.is_null()) {
    const Answer answer{item, responses.at(item).get<int>()};
    figures["observed"] = observedInformation(bank, {&answer, 1}, theta);
  }
  return figures;
}

void checkProbabilities(const Json& record, const Bank& bank) {
  const double theta = record.at("options").at("theta").get<double>();
  for (const auto& [field, rows] : record.at("expected").items()) {
    ASSERT_EQ(rows.size(), bank.size());
    for (int item = 0; item < itemCount(bank); ++item) {
      const Row expected = unpadded(rows.at(item));
      ASSERT_EQ(std::ssize(expected), bank[item].categories());
      for (int k = 0; k < bank[item].categories(); ++k) {
        expectClose(categoryFigures(bank[item], theta, k).at(field), expected[k], record, field);
      }
    }
  }
}

void checkInformation(const Json& record, const Bank& bank) {
  const double theta = record.at("options").at("theta").get<double>();
  for (const auto& [field, values] : record.at("expected").items()) {
    ASSERT_EQ(values.size(), bank.size());
    for (int item = 0; item < itemCount(bank); ++item) {
      const Figures figures = informationFigures(bank, item, theta, record.at("responses"));
      expectClose(figures.at(field), values.at(item).get<double>(), record, field);
    }
  }
}

TEST(Reference, ProbabilityRecords) {
  const Json banks = load("banks");
  const Json records = load("probability");
  ASSERT_EQ(records.size(), 140U);
  for (const Json& record : records) checkProbabilities(record, itemsOf(record, banks));
}

TEST(Reference, InformationRecords) {
  const Json banks = load("banks");
  const Json records = load("information");
  ASSERT_EQ(records.size(), 100U);
  for (const Json& record : records) checkInformation(record, itemsOf(record, banks));
}

}  // namespace
}  // namespace ogive
