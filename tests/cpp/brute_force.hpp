#pragma once

#include "estimate/prior.hpp"
#include "support/calculus.hpp"

namespace ogive {

struct TrueMoments {
  double mean;
  double sd;
  double logMass;
};

/// The moments of π·L by Boole's rule in long double, with no code from the product's integrators. The rule is dense
/// on `core`, or on a uniform prior's support, and its pieces double in width from there to the far tails.
/// `information` serves Jeffreys' prior.
TrueMoments bruteForce(const Prior& prior, const Curve& logLikelihood, const Curve& information,
                       Range core = {-16, 16});

}  // namespace ogive
