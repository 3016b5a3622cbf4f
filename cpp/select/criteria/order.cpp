#include "select/criteria/criteria.hpp"

namespace ogive {

void randomOrder(const Situation& situation, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates) candidate.value = situation.random.uniform(candidate.item);
}

void bankOrder(const Situation& /*situation*/, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates) candidate.value = candidate.item;
}

}  // namespace ogive
