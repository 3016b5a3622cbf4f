#pragma once

#include "calibrate/expectation.hpp"

namespace ogive::calibration {

/// Of one item's expected complete-data log-likelihood and its prior, with respect to its slots.
struct ItemDerivatives {
  Vector gradient;
  /// Fisher's.
  Matrix information;
};

/// With the counts of `expectation`. If `x` is not what that ran at, set `isMoved`, and use only the gradient. `x` is
/// changed and put back.
ItemDerivatives itemDerivatives(const Problem& problem, const Expectation& expectation, int index, Vector& x,
                                bool isMoved = false);

/// The M step: one step of Fisher scoring, and then a change of z to the mean and SD that people turned out to have.
/// That parameter expansion (Liu, Rubin and Wu, 1998) removes the slow drift of origin and unit that holds back plain
/// EM on long tests.
Vector maximize(const Problem& problem, const Expectation& expectation, Vector x);

}  // namespace ogive::calibration
