#pragma once

#include "calibrate/expectation.hpp"

namespace ogive::calibration {

/// With the stated priors, and the counts of `expectation`. If `x` is not what that ran at, set `isMoved`, and use only
/// the gradient. `x` is changed and put back.
ItemDerivatives itemDerivatives(const Problem& problem, const Expectation& expectation, int index, Vector& x,
                                bool isMoved = false);

/// The M step. It learns the priors of `problem`, and then takes one step of Fisher scoring, and a change of z to the
/// mean and SD that people turned out to have. That parameter expansion (Liu, Rubin and Wu, 1998) removes the slow
/// drift of origin and unit that holds back plain EM on long tests.
Vector maximize(Problem& problem, const Expectation& expectation, Vector x);

}  // namespace ogive::calibration
