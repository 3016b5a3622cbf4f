#include "loop/adaptive_test.hpp"

#include <algorithm>

#include "support/cold.hpp"
#include "support/registry.hpp"

namespace ogive {
namespace {

OGIVE_COLD std::shared_ptr<ContentPlan> contentPlanOf(const Design& design, Engine& engine) {
  if (design.content.empty()) return nullptr;
  return engine.pools.contentPlan(design.content, design.stop.maxItems.value_or(itemCount(engine.bank)));
}

OGIVE_COLD std::vector<Status> statusUnder(const Design& design, std::vector<Status> status) {
  for (const int item : design.fieldTest.items) status[item] = Status::Unscored;
  for (const int item : design.excluded) status[item] = Status::Gone;
  return status;
}

/// A starting ability would mean nothing to most criteria, so it is served by MFI, bOpt or thOpt.
const Criterion* openingCriterion(const Criterion* criterion) {
  return criterion->name == "bOpt" || criterion->name == "thOpt" ? criterion : criteria().data();
}

}  // namespace

OGIVE_COLD AdaptiveTest::AdaptiveTest(Engine& engine, Design design)
    : engine_(engine),
      design_(std::move(design)),
      initialStatus_(statusUnder(design_, engine.initialStatus)),
      randomCriterion_(findNamed(criteria(), "random")),
      openingCriterion_(openingCriterion(design_.selection.criterion)),
      pattern_(engine.tables),
      chooser_(engine.pools, contentPlanOf(design_, engine), design_.selection.strata, initialStatus_) {
  available_ = static_cast<int>(std::ranges::count(initialStatus_, Status::Available));
  if (design_.stop.minInformation) wholeBank_ = engine.pools.partition(false, 1, {});
  if (design_.stop.classification) classifier_.emplace(*design_.stop.classification);
  indexEnemies();
}

OGIVE_COLD void AdaptiveTest::indexEnemies() {
  if (!design_.enemies.empty()) enemySets_.resize(engine_.bank.size());
  for (int set = 0; set < std::ssize(design_.enemies); ++set) {
    for (const int item : design_.enemies[set]) enemySets_[item].push_back(set);
  }
}

OGIVE_COLD void AdaptiveTest::restart(std::uint64_t seed) {
  random_ = Random(seed);
  status_ = initialStatus_;
  shown_ = chosen_ = 0;
  fixedShown_ = 0;
  pattern_.clear();
  chooser_.restart(random_);
  if (classifier_) classifier_->restart();
  fieldSchedule_.draw(design_.fieldTest, random_);
  if (!priorEstimate_) priorEstimate_ = design_.estimator.solve(pattern_);
  estimate_ = *priorEstimate_;
  standing_ = {};
  standing_.startSe = standing_.se = estimate_.se;
}

std::optional<int> AdaptiveTest::fixedItem() {
  const std::vector<int>& items = design_.start.items;
  while (fixedShown_ < items.size() && status_[items[fixedShown_]] == Status::Gone) ++fixedShown_;
  return fixedShown_ < items.size() ? std::optional(items[fixedShown_]) : std::nullopt;
}

std::optional<int> AdaptiveTest::next() {
  const std::optional<int> fixed = fixedItem();
  standing_.opening = fixed || chosen_ < design_.start.random + std::ssize(design_.start.thetas);
  if (wholeBank_) standing_.bestInformation = bestInformation();
  const std::optional<StopReason> reason = design_.stop.reason(standing_);
  if (!reason) {
    if (fixed) return fixed;
    if (const std::optional<int> item = fieldSchedule_.due(standing_.answered, status_)) return item;
    if (const std::optional<int> item = choose()) return item;
  }
  stopReason_ = reason.value_or(StopReason::BankExhausted);
  // Field-test items that were due later are still given, unless time is up.
  const bool timeIsUp = standing_.seconds >= design_.stop.maxSeconds.value_or(kInfinity);
  return timeIsUp ? std::nullopt : fieldSchedule_.due(kInfinity, status_);
}

double AdaptiveTest::selectionTheta() const {
  const int turn = chosen_ - design_.start.random;
  if (turn >= 0 && turn < std::ssize(design_.start.thetas)) return design_.start.thetas[turn];
  if (standing_.answered > 0) return estimate_.theta;
  const Estimator& estimator = design_.estimator;
  return std::clamp(estimator.integration.prior.mean, estimator.range.lower, estimator.range.upper);
}

std::optional<int> AdaptiveTest::choose() {
  const Situation situation{pattern_,
                            engine_.pools,
                            design_.selection,
                            design_.stop,
                            {selectionTheta(), estimate_.se},
                            random_.branch(Draw::Criterion).branch(shown_)};
  const Criterion* criterion = design_.selection.criterion;
  if (standing_.opening) criterion = chosen_ < design_.start.random ? randomCriterion_ : openingCriterion_;
  return chooser_.choose(situation, *criterion, {status_, design_.admission, random_.branch(Draw::Admission)});
}

double AdaptiveTest::bestInformation() {
  InformationIndex* pool = wholeBank_->part(0, 0);
  if (pool == nullptr) return kInfinity;
  const Pick best = pool->pick(estimate_.theta, 0, Eligibility{status_, {}, random_});
  return best.found > 0 ? engine_.bank[best.item].information(estimate_.theta) : kInfinity;
}

bool AdaptiveTest::record(int item, int response, double seconds) {
  const bool fixed = fixedItem() == item;
  status_[item] = Status::Gone;
  if (!enemySets_.empty()) {
    for (const int set : enemySets_[item]) {
      for (const int enemy : design_.enemies[set]) status_[enemy] = Status::Gone;
    }
  }
  ++shown_;
  standing_.seconds += seconds;
  if (!fixed && !scores(item)) fieldSchedule_.countGiven();
  if (response == kMissing || !scores(item)) return false;

  if (!fixed) ++chosen_;
  chooser_.count(item);
  pattern_.append({item, response});
  // The stop rules judge what the result would be, which is not always what the next item is chosen for.
  const Estimate result = design_.estimator.solve(pattern_);
  estimate_ = design_.estimator.interim(result, pattern_);
  ++standing_.answered;
  standing_.previousSe = std::exchange(standing_.se, result.se);
  if (design_.stop.se && result.se <= *design_.stop.se) standing_.resultSe = resultSe();
  if (classifier_) {
    classifier_->record(engine_.bank[item], response);
    standing_.classification = classifier_->classify(result);
  }
  return true;
}

// 1/√I is the error only of a likelihood that is nearly normal. After the lowest answer to one steep item it is small,
// though the person may be anywhere below. The posterior SD sees that, and is otherwise the smaller of the two.
OGIVE_COLD double AdaptiveTest::resultSe() {
  const Estimator& estimator = design_.reportingEstimator();
  const double reported = finalEstimate().se;
  return std::max(reported, pattern_.posterior(estimator.integration).sd());
}

Estimate AdaptiveTest::finalEstimate() {
  if (design_.finalEstimator || estimate_.flags != 0) return design_.reportingEstimator().estimate(pattern_);
  return design_.estimator.complete(estimate_, pattern_);
}

OGIVE_COLD Estimate AdaptiveTest::runningEstimate() {
  return estimate_.flags == 0 ? design_.estimator.complete(estimate_, pattern_) : estimate_;
}

std::optional<Classification> AdaptiveTest::classify(const Estimate& estimate) const {
  if (!classifier_) return std::nullopt;
  // The decision that ended the test stands, whatever a final estimator makes of the answers.
  if (standing_.classification.decided()) return standing_.classification;
  return standing_.answered > 0 ? classifier_->classify(estimate)
                                : Classification{design_.stop.classification->classOf(estimate.theta), 0};
}

}  // namespace ogive
