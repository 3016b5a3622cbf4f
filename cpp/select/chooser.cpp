#include "select/chooser.hpp"

#include <algorithm>
#include <utility>

#include "support/cold.hpp"

namespace ogive {
namespace {

/// When exposure control has closed every item that is left, the test goes on with the one that came nearest.
OGIVE_COLD std::optional<int> nearestToAdmission(const Partition& partition, int group,
                                                 const Eligibility& eligibility) {
  std::optional<Ranked> nearest;
  for (int stratum = 0; stratum < partition.strata; ++stratum) {
    const InformationIndex* pool = partition.part(group, stratum);
    if (pool == nullptr) continue;
    for (const int item : pool->items()) {
      if (eligibility.status[item] != Status::Available) continue;
      const Ranked candidate{item, (eligibility.admission[item] + 1e-300) / eligibility.lottery.uniform(item)};
      if (!nearest || candidate < *nearest) nearest = candidate;
    }
  }
  return nearest ? std::optional(nearest->item) : std::nullopt;
}

}  // namespace

OGIVE_COLD Chooser::Chooser(Pools& pools, std::shared_ptr<ContentPlan> content, int strata,
                            std::span<const Status> status)
    : pools_(pools), content_(std::move(content)), partition_(pools.partition(content_ != nullptr, strata, status)) {}

OGIVE_COLD void Chooser::restart(const Random& person) {
  total_ = 0;
  if (!content_) return;
  const std::size_t groups = content_->shares().size();
  counts_.assign(groups, 0);
  planned_.assign(groups, 0);
  usedUp_.assign(groups, 0);
  order_ = content_->order(person);
  planNextPlace();
}

void Chooser::planNextPlace() {
  if (total_ < std::ssize(order_)) ++planned_[order_[total_]];
}

void Chooser::count(int item) {
  ++total_;
  if (!content_) return;
  ++counts_[pools_.groupOf(item)];
  planNextPlace();
}

std::optional<int> Chooser::choose(const Situation& situation, const Criterion& criterion,
                                   const Eligibility& eligibility) {
  if (!content_) return chooseInGroup(0, situation, criterion, eligibility);
  // Forgotten each time, so that a choice does not depend on whether earlier ones were made or replayed.
  std::ranges::fill(usedUp_, 0);
  while (const std::optional<int> group = neediestGroup(situation.random)) {
    if (const std::optional<int> item = chooseInGroup(*group, situation, criterion, eligibility)) return item;
    usedUp_[*group] = 1;
  }
  return std::nullopt;
}

// The group that is behind this person's order. Fixed items and used-up groups can leave several behind, or none.
// Then Balinski and Young's (1975) quota method decides: of the groups that one more item would not take past their
// share, rounded up, the one whose next item falls due first. Lots settle ties.
std::optional<int> Chooser::neediestGroup(const Random& random) {
  enum class Need : std::uint8_t { BehindOrder, BelowShare, Served };
  const std::vector<double>& shares = content_->shares();
  std::pair<Need, double> greatest{Need::Served, kInfinity};
  tied_.clear();
  for (int group = 0; group < std::ssize(shares); ++group) {
    if (usedUp_[group] != 0 || shares[group] == 0) continue;
    const int count = counts_[group];
    Need need = count < (total_ + 1) * shares[group] - 1e-9 ? Need::BelowShare : Need::Served;
    if (count < planned_[group]) need = Need::BehindOrder;
    const double dueAt = (count + 1) / shares[group];
    if (std::pair(need, dueAt) < greatest) {
      greatest = {need, dueAt};
      tied_.clear();
    }
    if (std::pair(need, dueAt) == greatest) tied_.push_back(group);
  }
  if (tied_.size() <= 1) return tied_.empty() ? std::nullopt : std::optional(tied_[0]);
  // By the group's own lot, so that a used-up group does not change the order of the others.
  const Random lots = random.branch(Draw::Group);
  return std::ranges::max(tied_, {}, [&](int group) { return lots.uniform(group); });
}

std::optional<int> Chooser::chooseInGroup(int group, const Situation& situation, const Criterion& criterion,
                                          const Eligibility& eligibility) {
  // Each stratum serves an equal share of the test. If it is used up, the steeper ones serve, then the flatter.
  const int strata = partition_->strata;
  const int stage = strata == 1 ? 0 : std::min(total_ * strata / situation.stop.maxItems.value_or(1), strata - 1);
  for (int turn = 0; turn < strata; ++turn) {
    InformationIndex* pool = partition_->part(group, stage + turn < strata ? stage + turn : strata - 1 - turn);
    if (pool == nullptr) continue;
    if (const std::optional<int> item = chooseInPool(*pool, situation, criterion, eligibility)) return item;
  }
  return eligibility.admission.empty() ? std::nullopt : nearestToAdmission(*partition_, group, eligibility);
}

std::optional<int> Chooser::chooseInPool(InformationIndex& pool, const Situation& situation, const Criterion& criterion,
                                         const Eligibility& eligible) {
  if (criterion.find == nullptr) {
    candidates_.clear();
    for (const int item : pool.items()) {
      if (eligible(item)) candidates_.push_back({item, 0});
    }
    criterion.assess(situation, candidates_);
  }
  int rank = drawRank(situation.random, situation.selection.randomesque);
  while (true) {
    const int scanned = static_cast<int>(candidates_.size());
    const Pick pick = criterion.find != nullptr ? criterion.find(situation, pool, rank, eligible)
                                                : Pick{rank < scanned ? bestAt(candidates_, rank) : 0, scanned};
    if (rank < pick.found) return pick.item;
    if (pick.found == 0) return std::nullopt;
    rank = drawRank(situation.random, pick.found, true);
  }
}

}  // namespace ogive
