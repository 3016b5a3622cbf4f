#pragma once

#include "model/bank.hpp"
#include "model/derivatives.hpp"

namespace ogive {

double logLikelihood(const Bank& bank, Answers answers, double theta);
double testInformation(const Bank& bank, Answers answers, double theta);
/// -(log L)″, which can be negative when an item has an asymptote.
double observedInformation(const Bank& bank, Answers answers, double theta);

/// The score U = (log L)′ with the information terms of the answered items.
struct ScoreTerms {
  double score = 0;
  InformationTerms information;
};

ScoreTerms scoreTerms(const Bank& bank, Answers answers, double theta);

}  // namespace ogive
