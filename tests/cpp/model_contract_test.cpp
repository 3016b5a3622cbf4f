#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <string>

#include <gtest/gtest.h>

#include "model/models.hpp"
#include "samples.hpp"
#include "support/registry.hpp"

namespace ogive {
namespace {

constexpr double kRounding = 1 + 1e-9;

/// `head`, then the 100 values that make 101 categories.
Row longRow(Row head, double first, double last) {
  for (const double value : evenlySpaced({first, last}, 99)) head.push_back(value);
  return head;
}

Row longNominalRow() {
  Row row;
  for (int k = 1; k <= 100; ++k) row.insert(row.end(), {3 * std::sin(k), std::cos(3 * k)});
  return row;
}

struct Samples {
  std::string_view name;
  std::vector<Row> rows;
};

/// Usual items first, then reversed steps, negative slopes, steep items, distant ones and many categories.
std::vector<Samples> allSamples() {
  return {
      {"PCM", {{0.3}, {-1, 0, 1.2}, {2, -1, 0.5, -2}, {30, -30}, {40, 41}, longRow({}, -3, 3), longRow({}, 3, -3)}},
      {"GPCM", {{1.3, -1, 0.4}, {0.8, 2, -2, 0}, {-1.5, -1, 1}, {200, -0.5, 0.5}, {0.01, 0, 1}, longRow({0.4}, -2, 2)}},
      {"RSM", {{0.5, -1, 0, 1}, {-2, 1.5, -1.5}, longRow({1}, -2, 2)}},
      {"NRM", {{1, 0.2, 2, -0.5}, {-1.5, 1, 0.7, -2, 0.7, 1}, {0, 1, 2, 0}, {150, 20, -90, 3}, longNominalRow()}},
      {"GRM", {{1.4, 0}, {2, -1, 0, 1.5}, {1, 0, 1e-7}, {-1.2, 1, -1}, {200, -3, 0, 3}, longRow({1.5}, -4, 4)}},
      {"MGRM", {{1.4, 0.5, 1, 0, -1}, {-2, -1, -0.5, 0.5}, {200, 2, 1, -1}, longRow({1, 0.3}, 3, -3)}},
      {"1PL", {{1, 0, 0, 1}, {1, -40, 0, 1}}},
      {"2PL", {{1.7, 0.4, 0, 1}, {-0.8, 1, 0, 1}, {500, -1, 0, 1}, {0.01, 0, 0, 1}}},
      {"3PL", {{1.2, 0.5, 0.2, 1}, {-2, 0, 0.3, 1}, {300, 1, 0.25, 1}, {1, 0, 1e-12, 1}, {1, 0, 0.95, 1}}},
      {"4PL", {{1.5, -1, 0.15, 0.9}, {-1, 1, 0.2, 0.8}, {300, 0, 0.1, 0.99}, {2, 0, 0, 0.7}, {1, 0, 0.49, 0.51}}},
      {"unscored", {{2}, {101}}},
  };
}

/// The width of the item's narrowest feature.
double featureWidth(const Item& item) { return item.scored() ? 1 / item.shape().steepness : 1; }

/// The usual range, and the neighbourhood of the outer and the middle knots.
std::vector<double> probes(const Item& item) {
  std::vector<double> thetas = evenlySpaced({-6, 6}, 16);
  const std::vector<double> knots = item.knots();
  if (knots.empty()) return thetas;
  for (const double knot : {knots.front(), knots[knots.size() / 2], knots.back()}) {
    for (const double z : {-20.0, -5.0, -2.0, -0.7, 0.0, 0.3, 1.3, 3.0, 8.0, 20.0}) {
      thetas.push_back(knot + z * featureWidth(item));
    }
  }
  return thetas;
}

/// Checks a derivative of log P, or of information, of this `order` against a five-point difference.
void expectDerivative(const Item& item, double theta, int order, double actual,
                      const std::function<double(double)>& f) {
  const double h = std::ldexp(1.0, std::ilogb(featureWidth(item)) - 7);
  const double difference = (8 * (f(theta + h) - f(theta - h)) - (f(theta + 2 * h) - f(theta - 2 * h))) / (12 * h);
  EXPECT_NEAR(actual, difference, 1e-8 / std::pow(featureWidth(item), order)) << "order " << order;
}

class ModelContract : public testing::TestWithParam<Model> {
 protected:
  using Check = std::function<void(const Item&, double theta)>;

  void SetUp() override {
    const std::vector<Samples> all = allSamples();
    const auto* samples = findNamed<Samples>(all, GetParam().name);
    ASSERT_NE(samples, nullptr) << "Add sample parameters for " << GetParam().name << " to allSamples().";
    for (const Row& row : samples->rows) {
      for (const double scaling : {1.0, 1.702}) items_.push_back(GetParam().build(row, scaling));
    }
  }

  void nearTheItems(const Check& check) const {
    for (int item = 0; item < itemCount(items_); ++item) run(check, item, probes(items_[item]));
  }

  void everywhere(const Check& check) const {
    nearTheItems(check);
    for (int item = 0; item < itemCount(items_); ++item) {
      run(check, item, {-1e6, -1e3, -720, -290, -40, 40, 290, 720, 1e3, 1e6});
    }
  }

 private:
  void run(const Check& check, int item, const std::vector<double>& thetas) const {
    for (const double theta : thetas) {
      if (HasFailure()) return;
      SCOPED_TRACE(testing::Message() << "row " << item / 2 << (item % 2 == 0 ? "" : " scaled") << " at " << theta);
      check(items_[item], theta);
    }
  }

  Bank items_;
};

TEST_P(ModelContract, ProbabilitiesSumToOne) {
  everywhere([](const Item& item, double theta) {
    const std::vector<double> p = probabilitiesOf(item, theta);
    EXPECT_GE(std::ranges::min(p), 0);
    EXPECT_NEAR(std::accumulate(p.begin(), p.end(), 0.0), 1, 1e-13);
  });
}

TEST_P(ModelContract, LogProbabilitiesAndTermsAgreeWithProbabilities) {
  everywhere([](const Item& item, double theta) {
    const std::vector<double> p = probabilitiesOf(item, theta);
    const std::vector<CategoryTerms> terms = termsOf(item, theta);
    for (int k = 0; k < item.categories(); ++k) {
      EXPECT_NEAR(std::exp(item.logProbability(theta, k)), p[k], 1e-10 * p[k] + 1e-300) << k;
      EXPECT_DOUBLE_EQ(terms[k].p, p[k]) << k;
    }
  });
}

TEST_P(ModelContract, InformationIsTheVarianceOfTheScore) {
  everywhere([](const Item& item, double theta) {
    const double variance = item.informationTerms(theta).value;
    EXPECT_NEAR(item.information(theta), variance, 1e-10 * variance + 1e-300);
  });
}

TEST_P(ModelContract, CategoryDerivativesMatchFiniteDifferences) {
  nearTheItems([](const Item& item, double theta) {
    const std::vector<CategoryTerms> terms = termsOf(item, theta);
    for (int k = 0; k < item.categories(); k += item.categories() > 10 ? 20 : 1) {
      expectDerivative(item, theta, 1, terms[k].d1, [&](double x) { return item.logProbability(x, k); });
      expectDerivative(item, theta, 2, terms[k].d2, [&](double x) { return termsOf(item, x)[k].d1; });
      expectDerivative(item, theta, 3, terms[k].d3, [&](double x) { return termsOf(item, x)[k].d2; });
    }
  });
}

TEST_P(ModelContract, InformationDerivativesMatchFiniteDifferences) {
  nearTheItems([](const Item& item, double theta) {
    const InformationTerms terms = item.informationTerms(theta);
    expectDerivative(item, theta, 3, terms.slope, [&](double x) { return item.information(x); });
    expectDerivative(item, theta, 4, terms.curvature, [&](double x) { return item.informationTerms(x).slope; });
  });
}

TEST_P(ModelContract, TailsAreFinite) {
  everywhere([](const Item& item, double theta) {
    const std::vector<CategoryTerms> terms = termsOf(item, theta);
    for (int k = 0; k < item.categories(); ++k) {
      EXPECT_TRUE(std::isfinite(item.logProbability(theta, k) + terms[k].d1 + terms[k].d2 + terms[k].d3)) << k;
    }
    const auto [value, slope, curvature, warm] = item.informationTerms(theta);
    EXPECT_TRUE(std::isfinite(item.information(theta) + value + slope + curvature + warm));
  });
}

TEST_P(ModelContract, InformationRateBoundsInformationAndItsDerivatives) {
  everywhere([](const Item& item, double theta) {
    const double rate = item.shape().informationRate * kRounding;
    const InformationTerms terms = item.informationTerms(theta);
    EXPECT_GE(item.information(theta), 0);
    EXPECT_LE(terms.value, rate * rate / 4);
    EXPECT_LE(std::abs(terms.slope), rate * terms.value + 1e-300);
    EXPECT_LE(std::abs(terms.curvature), rate * rate * terms.value + 1e-300);
  });
}

TEST_P(ModelContract, CurvatureAndConcavityBoundSecondDerivatives) {
  everywhere([](const Item& item, double theta) {
    for (const CategoryTerms& terms : termsOf(item, theta)) {
      EXPECT_LE(-terms.d2, item.shape().curvature * kRounding);
      EXPECT_LE(terms.d2, item.shape().logConcave ? 0 : kInfinity);
    }
  });
}

TEST_P(ModelContract, SteepnessBoundsLogProbabilitiesAndNeighbouringLogOdds) {
  everywhere([](const Item& item, double theta) {
    const double steepness = item.shape().steepness * kRounding;
    double previous = 0;
    for (const CategoryTerms& terms : termsOf(item, theta)) {
      EXPECT_LE(std::abs(terms.d1), steepness);
      EXPECT_LE(std::abs(terms.d1 - previous), steepness);
      previous = terms.d1;
    }
  });
}

TEST_P(ModelContract, ACurveThatHasBegunToFallNeverRisesAgain) {
  everywhere([](const Item& item, double theta) {
    const std::vector<CategoryTerms> here = termsOf(item, theta);
    const std::vector<CategoryTerms> later = termsOf(item, theta + 2 * featureWidth(item));
    for (int k = 0; k < item.categories(); ++k) EXPECT_FALSE(here[k].d1 < 0 && later[k].d1 > 0) << k;
  });
}

INSTANTIATE_TEST_SUITE_P(Every, ModelContract, testing::ValuesIn(models().begin(), models().end()),
                         [](const auto& model) { return std::string(model.param.name); });

}  // namespace
}  // namespace ogive
