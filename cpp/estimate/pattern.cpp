#include "estimate/pattern.hpp"

#include <algorithm>

#include "support/cold.hpp"

namespace ogive {

void Pattern::clear() {
  answers_.clear();
  finished_ = false;
  for (const auto& posterior : posteriors_) posterior->clear();
  meshSums_.clear();
}

void Pattern::assign(Answers answers) {
  clear();
  finished_ = true;
  answers_.assign(answers.begin(), answers.end());
}

void Pattern::assign(PackedAnswers answers) {
  assign(Answers());
  for (const int packed : answers) {
    if (bank()[unpack(packed).item].scored()) append(unpack(packed));
  }
}

OGIVE_COLD void Pattern::assignExtended(Pattern& other, Answer answer) {
  assign(other.answers());
  other.meshSums_.follow(tables_, other.answers_);
  meshSums_ = other.meshSums_;
  append(answer);
}

const Posterior& Pattern::posterior(const Integration& integration) {
  const auto found =
      std::ranges::find_if(posteriors_, [&](const auto& known) { return known->integration() == integration; });
  Posterior& posterior = found != posteriors_.end()
                             ? **found
                             : *posteriors_.emplace_back(std::make_unique<Posterior>(tables_, integration));
  if (finished_) {
    posterior.assign(answers_);
  } else {
    posterior.follow(answers_);
  }
  return posterior;
}

}  // namespace ogive
