#include "support/dependent_rounding.hpp"

#include <vector>

#include <gtest/gtest.h>

namespace ogive {
namespace {

TEST(DependentRounding, GivesAWholeMatchingWithTheEdgesChances) {
  constexpr int kEighth = kWholeEdge / 8;
  const std::vector<FractionalEdge> edges{{0, 3, 5 * kEighth}, {0, 4, 3 * kEighth}, {1, 3, 1 * kEighth},
                                          {1, 4, 4 * kEighth}, {1, 5, 3 * kEighth}, {2, 3, 2 * kEighth},
                                          {2, 4, 1 * kEighth}, {2, 5, 5 * kEighth}};
  constexpr int kDraws = 4000;
  std::vector<double> chances(edges.size());
  for (int seed = 0; seed < kDraws; ++seed) {
    std::vector<FractionalEdge> rounded = edges;
    roundDependently(rounded, 6, Random(seed));
    std::vector<int> degrees(6);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      if (rounded[i].parts == 0) continue;
      ASSERT_EQ(rounded[i].parts, kWholeEdge);
      ++degrees[edges[i].left];
      ++degrees[edges[i].right];
      chances[i] += 1.0 / kDraws;
    }
    ASSERT_EQ(degrees, std::vector<int>(6, 1));
  }
  for (std::size_t i = 0; i < edges.size(); ++i) EXPECT_NEAR(chances[i], 1.0 * edges[i].parts / kWholeEdge, 0.03);
}

}  // namespace
}  // namespace ogive
