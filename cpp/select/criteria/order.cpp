#include "select/criteria/criteria.hpp"

namespace ogive {

void randomOrder(const Situation& situation, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates) candidate.value = situation.random.uniform(candidate.item);
}

void bankOrder(const Situation& /*situation*/, std::span<Ranked> candidates) {
  for (Ranked& candidate : candidates) candidate.value = candidate.item;
}

Pick findInBankOrder(const Situation& /*situation*/, InformationIndex& pool, int rank, const Eligibility& eligible) {
  int found = 0;
  for (const int item : pool.items()) {
    if (eligible(item) && found++ == rank) return {item, found};
  }
  return {0, found};
}

/// Every rank is as random as any other. Blind draws nearly always do; when few items are left, they are counted.
Pick findAtRandom(const Situation& situation, InformationIndex& pool, int rank, const Eligibility& eligible) {
  const int size = static_cast<int>(pool.items().size());
  for (int draw = 0; draw < size; ++draw) {
    const int item = pool.items()[situation.random.below(size, draw)];
    if (eligible(item)) return {item, rank + 1};
  }
  const int left = findInBankOrder(situation, pool, size, eligible).found;
  return {findInBankOrder(situation, pool, situation.random.below(left, size), eligible).item, left > 0 ? rank + 1 : 0};
}

}  // namespace ogive
