#pragma once

#include <span>

#include "model/family.hpp"

namespace ogive {

/// P′, P″ and P‴, from the derivatives of log P.
struct ProbabilityDerivatives {
  double first;
  double second;
  double third;
};

inline ProbabilityDerivatives probabilityDerivatives(const CategoryTerms& t) {
  return {t.p * t.d1, t.p * (t.d2 + t.d1 * t.d1), t.p * (t.d3 + 3 * t.d1 * t.d2 + t.d1 * t.d1 * t.d1)};
}

/// Fisher information I = ΣP′²/P, I′, I″, and Warm's J = ΣP′P″/P. They are written in log P to avoid dividing by P.
struct InformationTerms {
  double value = 0;
  double slope = 0;
  double curvature = 0;
  double warm = 0;

  void add(std::span<const CategoryTerms> categories) {
    for (const CategoryTerms& t : categories) {
      const double square = t.d1 * t.d1;
      value += t.p * square;
      slope += t.p * t.d1 * (square + 2 * t.d2);
      curvature += t.p * (square * (square + 5 * t.d2) + 2 * (t.d2 * t.d2 + t.d1 * t.d3));
      warm += t.p * t.d1 * (square + t.d2);
    }
  }
};

}  // namespace ogive
