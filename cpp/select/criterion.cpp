#include "select/criterion.hpp"

#include <cmath>

#include "select/criteria/criteria.hpp"

namespace ogive {
std::span<const Criterion> criteria() { return kCriteria; }

void Criterion::assess(const Situation& situation, std::span<Ranked> candidates) const {
  evaluate(situation, candidates);
  // Sorting needs a total order.
  for (Ranked& candidate : candidates) candidate.value = std::fmax(merit(candidate.value), -kInfinity);
}

}  // namespace ogive
