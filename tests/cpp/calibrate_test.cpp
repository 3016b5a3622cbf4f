// The fitter under the sanitizers. Its figures are checked in tests/unit/calibration.

#include "calibrate/calibrate.hpp"

#include <gtest/gtest.h>

#include "samples.hpp"
#include "support/registry.hpp"

namespace ogive::calibration {
namespace {

/// Each person answers each item with the chance `share`.
Responses answersTo(const Bank& bank, int people, double mean, double share) {
  std::vector<int> categories;
  for (const Item& item : bank) categories.push_back(item.categories());
  Responses responses(categories, 0);
  Sampler sampler(1);
  for (int person = 0; person < people; ++person) {
    const double theta = mean + Random(person).normal();
    std::vector<int> packed;
    for (int index = 0; index < std::ssize(bank); ++index) {
      if (sampler.between(0, 1) < share)
        packed.push_back(index * kMaxCategories + sampler.response(bank[index], theta));
    }
    responses.add(packed);
  }
  return responses;
}

ItemSpec fitted(std::string_view model) { return {findNamed(fittedModels(), model), std::nullopt}; }

ParameterPriors learnedPriors() {
  ParameterPriors priors;
  priors.learnsSlopes = priors.learnsIntercepts = priors.steadiesGroups = true;
  return priors;
}

Calibration run(Problem problem) {
  return calibrate(std::move(problem), {}, true, [](double share) { EXPECT_TRUE(share >= 0 && share <= 1); });
}

TEST(Calibrate, FitsEveryModelBesideAnchors) {
  const Item rating = makeItem("PCM", {-0.5, 0.5, 1.5});
  const Item graded = makeItem("GRM", {1.5, -0.5, 1});
  const Item binary = makeItem("PCM", {0.5});
  const Bank bank{rating, rating, rating, rating, graded, binary, binary, binary, rating, graded};
  std::vector<ItemSpec> specs;
  for (const auto* model : {"PCM", "RSM", "RSM", "GPCM", "GRM", "1PL", "2PL", "3PL"}) specs.push_back(fitted(model));
  specs.push_back({nullptr, rating});
  specs.push_back({nullptr, graded});
  ParameterPriors priors;
  priors.slope = {0, 0.5};
  priors.location = {0, 3};
  priors.guessing = {5, 17};
  const Calibration result = run(Problem(answersTo(bank, 600, 0.5, 0.8), specs, 1, priors));

  ASSERT_EQ(result.outcome, Outcome::Converged);
  ASSERT_TRUE(result.errors);
  EXPECT_NEAR(result.groups[0].mean, 0.5, 4 * result.errors->groups[0].mean);
  EXPECT_NEAR(result.groups[0].sd, 1, 4 * result.errors->groups[0].sd);
  EXPECT_NEAR(result.items[4].row[0], 1.5, 4 * result.errors->rows[4][0]);
}

TEST(Calibrate, FitsSparseAnswers) {
  const Bank bank(40, makeItem("PCM", {0.3}));
  const Calibration result = run(Problem(answersTo(bank, 800, 0, 0.15), std::vector(40, fitted("1PL")), 1, {}));

  ASSERT_TRUE(result.errors);
  for (int index = 0; index < 40; ++index)
    EXPECT_NEAR(result.items[index].row[0], 0.3, 4 * result.errors->rows[index][0]);
}

/// Two forms of 12 items share 6, and those who take the second are one SD abler.
Responses linkedForms(const Bank& bank, bool withGroups) {
  Responses responses(std::vector(bank.size(), bank[0].categories()), 0);
  Sampler sampler(1);
  for (int person = 0; person < 400; ++person) {
    const int form = person % 2;
    const double theta = form + Random(person).normal();
    std::vector<int> packed;
    for (int index = 6 * form; index < 6 * form + 12; ++index)
      packed.push_back(index * kMaxCategories + sampler.response(bank[index], theta));
    responses.add(packed, 1 + person % 3, withGroups ? form : 0);
  }
  return responses;
}

TEST(Calibrate, FitsWeightedGroupsWithLearnedPriors) {
  const Bank bank(18, makeItem("GRM", {1.5, -0.5, 1, 9}));
  for (const auto* model : {"GRM", "GPCM", "PCM"}) {
    const Calibration result =
        run(Problem(linkedForms(bank, true), std::vector(18, fitted(model)), 1, learnedPriors()));

    ASSERT_TRUE(result.errors);
    EXPECT_NEAR(result.groups[1].mean / result.groups[0].sd, 1, 0.3);
  }
}

TEST(Calibrate, FindsFormsWhoseTakersDiffer) {
  const Bank bank(18, makeItem("GRM", {1.5, -0.5, 1}));
  const Calibration result = run(Problem(linkedForms(bank, false), std::vector(18, fitted("GRM")), 1, {}));

  ASSERT_TRUE(result.unequalForms);
  EXPECT_EQ(result.unequalForms->higherItem, 12);
  EXPECT_EQ(result.unequalForms->commonItems, 6);
}

TEST(Calibrate, StopsWhenSlopesRunAway) {
  Bank bank;
  for (const double threshold : {-1.0, -0.3, 0.3, 1.0}) bank.push_back(makeItem("GRM", {900, threshold}));
  const Calibration result = run(Problem(answersTo(bank, 100, 0, 1), std::vector(4, fitted("2PL")), 1, {}));

  EXPECT_EQ(result.outcome, Outcome::RunawaySlope);
  EXPECT_FALSE(result.errors);
}

}  // namespace
}  // namespace ogive::calibration
