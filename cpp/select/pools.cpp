#include "select/pools.hpp"

#include <algorithm>
#include <cmath>

#include "describe/item_features.hpp"
#include "support/sorting.hpp"

namespace ogive {

Pools::Pools(const Bank& bank, std::vector<int> groups)
    : bank_(bank), groups_(std::move(groups)), groupCount_(std::ranges::max(groups_) + 1) {}

// Strata of ⌊B/K⌋ items by ascending slope, the last taking the remainder. Equal slopes share their mean rank.
std::vector<int> Pools::stratify(int strata, std::span<const Status> status) const {
  std::vector<int> stratumOf(bank_.size());
  if (strata == 1) return stratumOf;
  std::vector<double> slopes;
  for (int item = 0; item < itemCount(bank_); ++item) {
    if (status[item] == Status::Available) slopes.push_back(std::abs(bank_[item].shape().slope));
  }
  sortCompactly(slopes);
  const int size = std::max(static_cast<int>(slopes.size()) / strata, 1);
  for (int item = 0; item < itemCount(bank_); ++item) {
    const auto ties = std::ranges::equal_range(slopes, std::abs(bank_[item].shape().slope));
    const auto rank = (ties.begin() - slopes.begin()) + (std::ssize(ties) - 1) / 2;
    stratumOf[item] = std::min(static_cast<int>(rank) / size, strata - 1);
  }
  return stratumOf;
}

std::shared_ptr<Partition> Pools::partition(bool byGroup, int strata, std::span<const Status> status) {
  constexpr std::size_t kMaxPartitions = 6;
  if (strata == 1) status = {};
  for (const auto& known : partitions_) {
    if (known->byGroup == byGroup && known->strata == strata && std::ranges::equal(known->status, status)) return known;
  }
  const std::vector<int> stratumOf = stratify(strata, status);
  std::vector<std::vector<int>> members((byGroup ? groupCount_ : 1) * strata);
  for (int item = 0; item < itemCount(bank_); ++item) {
    if (bank_[item].scored()) members[(byGroup ? groups_[item] : 0) * strata + stratumOf[item]].push_back(item);
  }
  auto partition = std::make_shared<Partition>(Partition{byGroup, strata, {status.begin(), status.end()}, {}});
  for (std::vector<int>& items : members) {
    partition->parts.push_back(items.empty() ? nullptr : std::make_unique<InformationIndex>(bank_, std::move(items)));
  }
  if (partitions_.size() == kMaxPartitions) partitions_.clear();
  return partitions_.emplace_back(partition);
}

std::shared_ptr<ContentPlan> Pools::contentPlan(const std::vector<double>& weights, int length) {
  if (!contentPlan_ || !contentPlan_->isFor(weights, length)) {
    contentPlan_ = std::make_shared<ContentPlan>(weights, length);
  }
  return contentPlan_;
}

double Pools::peak(int item) {
  if (peaks_.empty()) peaks_.assign(bank_.size(), kUndefined);
  if (std::isnan(peaks_[item])) peaks_[item] = informationPeak(bank_[item]).x;
  return peaks_[item];
}

}  // namespace ogive
