#pragma once

#include <memory>
#include <span>
#include <vector>

#include "select/content_plan.hpp"
#include "select/information_index.hpp"

namespace ogive {

/// A bank's scored items, split by content group and by stratum of slope. Each part has its own index.
struct Partition {
  bool byGroup;
  int strata;
  /// With several strata: which items they were cut from.
  std::vector<Status> status;
  /// Null where a part is empty.
  std::vector<std::unique_ptr<InformationIndex>> parts;

  InformationIndex* part(int group, int stratum) const { return parts[group * strata + stratum].get(); }
};

/// What selection works out once per bank, on first use.
class Pools {
 public:
  /// `groups` has each item's content group, numbered from 0.
  Pools(const Bank& bank, std::vector<int> groups);

  int groupOf(int item) const { return groups_[item]; }
  int groupCount() const { return groupCount_; }
  /// Strata are equal parts of the items that are available by `status`.
  std::shared_ptr<Partition> partition(bool byGroup, int strata, std::span<const Status> status);
  std::shared_ptr<ContentPlan> contentPlan(const std::vector<double>& weights, int length);
  /// The ability at which the item is most informative.
  double peak(int item);

 private:
  std::vector<int> stratify(int strata, std::span<const Status> status) const;

  const Bank& bank_;
  std::vector<int> groups_;
  int groupCount_;
  std::vector<std::shared_ptr<Partition>> partitions_;
  /// The last that was asked for.
  std::shared_ptr<ContentPlan> contentPlan_;
  std::vector<double> peaks_;
};

}  // namespace ogive
