#include "simulate/tuning.hpp"

#include <algorithm>
#include <cmath>

namespace ogive {
namespace {

constexpr int kRoughRounds = 80;
constexpr int kFineRounds = 6;

class Tuner {
 public:
  Tuner(Simulator& simulator, int items, const TuningGoal& goal)
      : simulator_(simulator), goal_(goal), controlled_(items) {
    for (int item = 0; item < items; ++item) controlled_[item] = simulator.test().scores(item) ? 1 : 0;
    for (const int item : simulator.test().design().start.items) controlled_[item] = 0;
    simulator.test().admission().assign(items, 1);
  }

  /// Runs new examinees, and returns whether every rate is under the ceiling, give or take sampling error.
  bool measure(int examinees) {
    simulator_.resetCounts();
    const std::uint64_t seed = Random(goal_.seed).branch(Draw::TuningRound).seed(round_++);
    for (int i = 0; i < examinees; ++i) {
      const Examinee examinee(seed, i);
      simulator_.run(examinee, examinee.drawAbility(goal_.population));
    }
    maxRate_ = demand_ = supply_ = 0;
    for (int item = 0; item < std::ssize(controlled_); ++item) {
      if (controlled_[item] == 0) continue;
      maxRate_ = std::max(maxRate_, simulator_.rate(item));
      demand_ += simulator_.rate(item);
      supply_ += goal_.ceiling;
    }
    return maxRate_ <= goal_.ceiling + 0.002 + 4 * std::sqrt(goal_.ceiling * (1 - goal_.ceiling) / examinees);
  }

  /// Whether the bank has items enough for tests this long.
  bool isFeasible() const { return demand_ <= supply_ * (1 + 1e-9); }

  /// Moves each chance a share `step` of the way to its update. An item that chance left unseen only doubles.
  void adjust(double step) {
    for (int item = 0; item < std::ssize(controlled_); ++item) {
      if (controlled_[item] == 0) continue;
      double& chance = simulator_.test().admission()[item];
      const double rate = std::max(simulator_.rate(item), goal_.ceiling / 2);
      chance += step * (adjustedAdmission(chance, rate, goal_.ceiling) - chance);
    }
  }

  Tuning result(bool holds) const { return {simulator_.test().admission(), maxRate_, demand_, holds}; }

 private:
  Simulator& simulator_;
  const TuningGoal& goal_;
  std::vector<std::uint8_t> controlled_;
  int round_ = 0;
  double maxRate_ = 0;
  double demand_ = 0;
  double supply_ = 0;
};

}  // namespace

// Closing the best items overexposes the next best, so it takes many small rounds to reach them all. Larger rounds
// with shrinking steps then average out the sampling error.
Tuning tuneExposure(Engine& engine, Simulator& simulator, const TuningGoal& goal,
                    const FunctionRef<void(double)>& progress) {
  Tuner tuner(simulator, itemCount(engine.bank), goal);
  for (int round = 0, settled = 0; round < kRoughRounds && settled < 3; ++round) {
    if (tuner.measure(goal.examinees / 5)) ++settled;
    if (!tuner.isFeasible()) return tuner.result(false);
    tuner.adjust(1);
    progress(0.4 * round / (round + 8));
  }
  for (int round = 0; round < kFineRounds; ++round) {
    tuner.measure(goal.examinees);
    tuner.adjust(std::min(2.0 / (round + 1), 1.0));
    progress(0.4 + 0.5 * (round + 1) / kFineRounds);
  }
  return tuner.result(tuner.measure(goal.examinees));
}

}  // namespace ogive
