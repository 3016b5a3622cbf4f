#include "estimate/posterior.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include <gmock/gmock.h>

#include "brute_force.hpp"
#include "model/likelihood.hpp"
#include "samples.hpp"

namespace ogive {
namespace {

struct Case {
  std::string name;
  Bank bank;
  std::vector<Answer> answers;
  Prior prior{};
  /// Where the brute-force rule must be dense.
  Range core{-16, 16};
};

/// Easy items wrong and distant hard ones right: lucky guesses near 0, or slips at the hard items' level.
Case secondMode(const std::string& name, double distance, int hardItems) {
  Case result{name, Bank(3, makeItem("4PL", {2, 0, 0.2, 0.9})), {{0, 0}, {1, 1}, {2, 0}}};
  result.bank.push_back(makeItem("3PL", {2.5, distance, 0.2, 1}));
  result.answers.insert(result.answers.end(), hardItems, {3, 1});
  result.core = {-8, 24};
  return result;
}

std::vector<Case> cases() {
  Sampler sampler(11);
  const Bank mixed = sampler.bank(kMixedModels, 21);
  const Bank plain = sampler.bank({"2PL"}, 12);
  const Bank credit = sampler.bank({"PCM"}, 10);
  const Bank distant(30, makeItem("2PL", {1, 12, 0, 1}));
  const Bank cliffs{makeItem("2PL", {1000, -0.3, 0, 1}), makeItem("3PL", {400, 0.4, 0.2, 1})};
  const Bank opposed{makeItem("2PL", {1, 10, 0, 1}), makeItem("2PL", {1, -10, 0, 1})};
  std::vector<Answer> contrary(50, {0, 1});
  contrary.insert(contrary.end(), 50, {1, 0});
  const std::vector<Answer> usual = sampler.answers(mixed, 21, 0.7);
  return {
      {"OneAnswer", plain, {{0, 1}}},
      {"Usual", mixed, usual},
      {"LogConcave", credit, sampler.answers(credit, 10, -2), Prior::normal(0.5, 1.3)},
      {"Long", mixed, sampler.answers(mixed, 200, -0.4)},
      {"Underflowing", credit, sampler.answers(credit, 1200, 0.2), {}, {-2, 2}},
      {"UnderflowingOnALattice", opposed, contrary},
      {"TenThousandAnswers", credit, sampler.answers(credit, 10000, 1), {}, {-1, 3}},
      {"AllHighest", plain, constantAnswers(plain, 1), Prior::normal(0, 3)},
      {"BeyondThePrior", distant, constantAnswers(distant, 1), {}, {-8, 24}},
      {"FarBeyondThePrior", distant, constantAnswers(distant, 1), Prior::normal(-30, 1)},
      {"Cliffs", cliffs, {{0, 1}, {1, 0}}, {}, {-0.5, 0.5}},
      secondMode("SecondMode", 5, 12),
      secondMode("SecondModeOffTheFirstGrid", 10, 40),
      secondMode("SecondModeOffTheWideGrid", 18, 119),
      {"Uniform", mixed, usual, Prior::uniform(-4, 4)},
      {"UniformAgainstItsEdge", plain, constantAnswers(plain, 1), Prior::uniform(-3, 1)},
      {"UniformFarFromTheAnswers", credit, sampler.answers(credit, 1500, 1), Prior::uniform(-1, 0)},
      {"Jeffreys", mixed, usual, Prior::jeffreys()},
      {"JeffreysAllLowest", plain, constantAnswers(plain, 0), Prior::jeffreys()},
      {"JeffreysLong", credit, sampler.answers(credit, 1500, 0), Prior::jeffreys(), {-2, 2}},
      {"NarrowestPrior", mixed, usual, Prior::normal(0.5, 1e-6), {0.5 - 1e-5, 0.5 + 1e-5}},
      {"WidestPrior", mixed, usual, Prior::normal(0, 1e6)},
      {"WidestPriorAllHighest", plain, constantAnswers(plain, 1), Prior::normal(0, 1e6)},
  };
}

TrueMoments truthOf(const Case& c) {
  struct Tally {
    Answer answer;
    int count;
  };
  std::vector<Tally> tallies(c.bank.size() * kMaxCategories);
  for (const Answer& answer : c.answers) {
    Tally& tally = tallies[answer.item * kMaxCategories + answer.category];
    tally = {answer, tally.count + 1};
  }
  std::erase_if(tallies, [](const Tally& tally) { return tally.count == 0; });
  const auto total = [&](double (*term)(const Bank&, Answers, double)) {
    return [&, term](double theta) {
      double sum = 0;
      for (const Tally& tally : tallies) sum += tally.count * term(c.bank, {&tally.answer, 1}, theta);
      return sum;
    };
  };
  return bruteForce(c.prior, total(logLikelihood), total(testInformation), c.core);
}

void expectMoments(const Posterior& posterior, const TrueMoments& truth, const char* how) {
  // The promised 1e-6 would say nothing about a posterior that is itself that narrow.
  const double tolerance = std::min(1e-6, 1e-4 * truth.sd);
  EXPECT_NEAR(posterior.mean(), truth.mean, tolerance) << how;
  EXPECT_NEAR(posterior.sd(), truth.sd, tolerance) << how;
  EXPECT_NEAR(posterior.logEvidence(), truth.logMass, 1e-6) << how;
}

std::string gridKind(Tables& tables, const Posterior& posterior) {
  const Lattice first = tables.firstLattice(posterior.prior());
  for (Lattice lattice = first; lattice.affordable(); ++lattice.level) {
    lattice.wide = true;
    if (tables.grid(lattice).get() == &posterior.grid()) return "wide";
    lattice.wide = false;
    if (tables.grid(lattice).get() == &posterior.grid()) return lattice.level == first.level ? "first" : "finer";
  }
  return "panels";
}

TEST(Posterior, FollowAndAssignMatchABruteForceIntegral) {
  for (const Case& c : cases()) {
    SCOPED_TRACE(c.name);
    const TrueMoments truth = truthOf(c);
    Tables tables(c.bank);
    Posterior posterior(tables, {c.prior, {}});
    posterior.follow(c.answers);
    expectMoments(posterior, truth, "follow");
    posterior.clear();
    posterior.assign(c.answers);
    expectMoments(posterior, truth, "assign");
  }
}

TEST(Posterior, TheCasesReachEveryKindOfGrid) {
  std::set<std::string> kinds;
  for (const Case& c : cases()) {
    Tables tables(c.bank);
    Posterior posterior(tables, {c.prior, {}});
    posterior.assign(c.answers);
    const std::string kind = gridKind(tables, posterior);
    kinds.insert(kind);
    if (kind != "panels" && std::exp(posterior.logEvidence()) == 0) kinds.insert("underflow");
  }
  EXPECT_THAT(kinds, testing::UnorderedElementsAre("first", "finer", "wide", "panels", "underflow"));
}

TEST(Posterior, MatchesABruteForceIntegralOnRandomPatterns) {
  Sampler sampler(12);
  for (int trial = 0; trial < 45; ++trial) {
    SCOPED_TRACE(trial);
    const Bank bank = sampler.bank({kMixedModels[trial % kMixedModels.size()]}, 8);
    const std::vector<Prior> priors{Prior::normal(sampler.between(-2, 2), sampler.between(0.3, 4)),
                                    Prior::uniform(sampler.between(-6, -1), sampler.between(0, 6)), Prior::jeffreys()};
    const int length = 1 + sampler.below(40);
    const Case c{"", bank, sampler.answers(bank, length, sampler.between(-4, 4)), priors[trial % 3]};
    Tables tables(bank);
    Posterior posterior(tables, {c.prior, {}});
    posterior.follow(c.answers);
    expectMoments(posterior, truthOf(c), "follow");
  }
}

TEST(Posterior, DoesNotDependOnHowOftenItIsAskedFor) {
  for (const Case& c : cases()) {
    const Answers answers = Answers(c.answers).first(std::min<std::size_t>(c.answers.size(), 200));
    Tables tables(c.bank);
    Posterior once(tables, {c.prior, {}});
    Posterior often(tables, {c.prior, {}});
    once.follow(answers);
    for (std::size_t count = 0; count <= answers.size(); ++count) often.follow(answers.first(count));
    EXPECT_EQ(often.mean(), once.mean()) << c.name;
    EXPECT_EQ(often.sd(), once.sd()) << c.name;
  }
}

TEST(Posterior, IsThePriorBeforeAnyAnswer) {
  const Bank bank{makeItem("PCM", {0})};
  Tables tables(bank);
  for (const Prior& prior : {Prior::normal(0.4, 2), Prior::uniform(-1, 5), Prior::jeffreys()}) {
    Posterior posterior(tables, {prior, {}});
    posterior.follow({});
    EXPECT_EQ(posterior.mean(), prior.mean);
    EXPECT_EQ(posterior.sd(), prior.sd);
  }
}

TEST(Posterior, UsesAStatedGridAsItIs) {
  // Nodes -1, 0 and 1 have weights ½, 1 and ½, and likelihoods ¼, ½ and ¾.
  const Bank bank{makeItem("2PL", {std::log(3.0), 0, 0, 1})};
  Tables tables(bank);
  Posterior posterior(tables, {Prior::uniform(-1, 1), Quadrature{-1, 1, 3}});
  posterior.follow(constantAnswers(bank, 1));
  EXPECT_NEAR(posterior.mean(), 0.25, 1e-14);
  EXPECT_NEAR(posterior.sd(), std::sqrt(7.0) / 4, 1e-14);
}

}  // namespace
}  // namespace ogive
