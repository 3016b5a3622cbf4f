#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "loop/design.hpp"
#include "loop/engine.hpp"
#include "loop/field_schedule.hpp"
#include "select/chooser.hpp"

namespace ogive {

/// The one loop behind live tests, replay and simulation. The caller alternates `next` and `record`. The state follows
/// from the seed and the calls to `record` alone, so a replay may leave out `next`.
class AdaptiveTest {
 public:
  AdaptiveTest(Engine& engine, Design design);
  AdaptiveTest(const AdaptiveTest&) = delete;
  AdaptiveTest& operator=(const AdaptiveTest&) = delete;

  const Design& design() const { return design_; }
  /// Whether the design can ever score this item.
  bool scores(int item) const { return initialStatus_[item] == Status::Available; }
  /// For exposure control across examinees.
  std::vector<double>& admission() { return design_.admission; }

  void restart(std::uint64_t seed);
  /// Keeps an item from this examinee.
  void withhold(int item) { status_[item] = Status::Gone; }

  /// Empty at the end of the test; `stopReason` then says why.
  std::optional<int> next();
  /// `response` is kMissing for a skipped item. Returns whether the answer was scored.
  bool record(int item, int response, double seconds);

  StopReason stopReason() const { return stopReason_; }
  int answered() const { return standing_.answered; }
  /// The ability at which the next item is chosen: a starting value, or the running estimate.
  double selectionTheta() const;
  const Estimate& estimate() const { return estimate_; }
  /// `estimate`, checked against the prior.
  Estimate runningEstimate();
  Estimate finalEstimate();
  std::optional<Classification> classify(const Estimate& estimate) const;
  /// The share of the test that seems done, below 1.
  double progress() const { return design_.stop.progress(standing_, available_); }

 private:
  void indexEnemies();
  std::optional<int> fixedItem();
  std::optional<int> choose();
  double bestInformation();
  double resultSe();

  Engine& engine_;
  Design design_;
  std::vector<Status> initialStatus_;
  int available_ = 0;
  /// Per item, the enemy sets that hold it.
  std::vector<std::vector<int>> enemySets_;
  const Criterion* randomCriterion_;
  const Criterion* openingCriterion_;

  Pattern pattern_;
  Chooser chooser_;
  std::shared_ptr<Partition> wholeBank_;
  std::optional<Classifier> classifier_;
  FieldSchedule fieldSchedule_;
  std::optional<Estimate> priorEstimate_;

  Random random_;
  std::vector<Status> status_;
  /// Items shown, scored or not.
  int shown_ = 0;
  std::size_t fixedShown_ = 0;
  /// Scored answers to items that were not fixed.
  int chosen_ = 0;
  Estimate estimate_;
  Standing standing_;
  StopReason stopReason_ = StopReason::BankExhausted;
};

}  // namespace ogive
