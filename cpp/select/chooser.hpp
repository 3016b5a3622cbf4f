#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "select/criterion.hpp"
#include "select/eligibility.hpp"

namespace ogive {

/// Applies content targets, strata, eligibility, exposure control and randomesque choice to any criterion.
class Chooser {
 public:
  /// `content` is null for no balancing.
  Chooser(Pools& pools, std::shared_ptr<ContentPlan> content, int strata, std::span<const Status> status);

  void restart(const Random& person);
  /// Counts a scored answer towards its group.
  void count(int item);
  /// Empty if no item is available.
  std::optional<int> choose(const Situation& situation, const Criterion& criterion, const Eligibility& eligibility);

 private:
  void planNextPlace();
  std::optional<int> neediestGroup(const Random& random);
  std::optional<int> chooseInGroup(int group, const Situation& situation, const Criterion& criterion,
                                   const Eligibility& eligibility);
  std::optional<int> chooseInPool(InformationIndex& pool, const Situation& situation, const Criterion& criterion,
                                  const Eligibility& eligible);

  Pools& pools_;
  std::shared_ptr<ContentPlan> content_;
  std::shared_ptr<Partition> partition_;
  std::span<const int> order_;
  /// Per group: its scored answers, and its places in `order_` up to and including the next.
  std::vector<int> counts_;
  std::vector<int> planned_;
  int total_ = 0;
  std::vector<std::uint8_t> usedUp_;
  std::vector<int> tied_;
  std::vector<Ranked> candidates_;
};

/// The rank, from 0, to take from among the best `count` candidates. It is drawn before their number is known, so if
/// there are too few, `redraw` draws again among those. Together the two are uniform.
inline int drawRank(const Random& random, int count, bool redraw = false) {
  return count == 1 ? 0 : random.branch(Draw::Rank).below(count, redraw ? 1 : 0);
}

}  // namespace ogive
