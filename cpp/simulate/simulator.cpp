#include "simulate/simulator.hpp"

#include "support/cold.hpp"

namespace ogive {

OGIVE_COLD Simulator::Simulator(Engine& engine, Design design, Study study)
    : bank_(engine.bank), test_(engine, std::move(design)), study_(std::move(study)) {
  if (study_.control) test_.admission().assign(bank_.size(), 1);
  resetCounts();
}

OGIVE_COLD void Simulator::resetCounts() {
  counts_.assign((study_.cuts.size() + 1) * bank_.size(), 0);
  totals_.assign(bank_.size(), 0);
  used_.clear();
  examinees_ = 0;
}

void Simulator::controlExposure(const LiveControl& control) {
  for (const int item : used_) {
    double& chance = test_.admission()[item];
    if (control.method == LiveControl::Method::Restricted) {
      chance = rate(item) < control.ceiling ? 1 : 0;
    } else {
      chance = std::max(adjustedAdmission(chance, rate(item), control.ceiling), 1e-300);  // 0 could never recover
    }
  }
}

void Simulator::load(PackedAnswers given) {
  given_.assign(bank_.size(), kMissing);
  for (const int packed : given) given_[unpack(packed).item] = static_cast<std::int8_t>(unpack(packed).category);
  if (given.size() == bank_.size()) return;
  for (int item = 0; item < itemCount(bank_); ++item) {
    if (given_[item] == kMissing) test_.withhold(item);
  }
}

Outcome Simulator::run(const Examinee& examinee, double theta, std::optional<PackedAnswers> given) {
  if (study_.control) controlExposure(*study_.control);
  test_.restart(examinee.seed());
  if (given) load(*given);
  turns_.clear();
  while (const std::optional<int> item = test_.next()) {
    const int response = given ? given_[*item] : examinee.respond(bank_[*item], *item, theta);
    test_.record(*item, response, study_.secondsPerItem);
    turns_.push_back({*item, response, test_.estimate()});
  }
  const Estimate estimate = test_.finalEstimate();
  const Outcome outcome{theta, estimate, test_.answered(), test_.stopReason(),
                        test_.classify(estimate).value_or(Classification()).group};
  int* bandCounts = &counts_[outcome.band(study_.cuts) * bank_.size()];
  for (const Turn& turn : turns_) {
    ++bandCounts[turn.item];
    if (totals_[turn.item]++ == 0) used_.push_back(turn.item);
  }
  ++examinees_;
  return outcome;
}

}  // namespace ogive
