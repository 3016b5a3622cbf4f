#pragma once

#include <cstdint>

#include "estimate/prior.hpp"
#include "model/item.hpp"
#include "support/random.hpp"

namespace ogive {

/// A simulated person. All that is random about them follows from the study's seed and their index, so a study can
/// be split anywhere, and they answer an item the same way under every design.
class Examinee {
 public:
  Examinee(std::uint64_t studySeed, std::uint64_t index)
      : seed_(Random(studySeed).branch(Draw::Examinee).seed(index)), responses_(Random(seed_).branch(Draw::Response)) {}

  /// Also the seed of their test.
  std::uint64_t seed() const { return seed_; }

  double drawAbility(const Prior& population) const {
    const Random random = Random(seed_).branch(Draw::Ability);
    if (!population.isUniform()) return population.mean + population.sd * random.normal();
    return population.support.lower + (population.support.upper - population.support.lower) * random.uniform(0);
  }

  int respond(const Item& item, int index, double theta) const {
    PerCategory<double> p;
    item.probabilities(theta, p.data());
    // Counting, not searching, leaves no branch to mispredict.
    double rest = responses_.uniform(index);
    int category = 0;
    for (int k = 0; k + 1 < item.categories(); ++k) category += (rest -= p[k]) > 0 ? 1 : 0;
    return category;
  }

  bool omits(int index, double rate) const {
    return rate > 0 && Random(seed_).branch(Draw::Omission).uniform(index) < rate;
  }

 private:
  std::uint64_t seed_;
  Random responses_;
};

}  // namespace ogive
