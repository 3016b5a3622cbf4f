#include "model/likelihood.hpp"

#include "support/limits.hpp"

namespace ogive {

double logLikelihood(const Bank& bank, Answers answers, double theta) {
  double sum = 0;
  for (const auto [item, category] : answers) sum += bank[item].logProbability(theta, category);
  return sum;
}

double testInformation(const Bank& bank, Answers answers, double theta) {
  double sum = 0;
  for (const Answer& answer : answers) sum += bank[answer.item].information(theta);
  return sum;
}

double observedInformation(const Bank& bank, Answers answers, double theta) {
  PerCategory<CategoryTerms> terms;
  double sum = 0;
  for (const auto [item, category] : answers) {
    bank[item].terms(theta, terms.data());
    sum -= terms[category].d2;
  }
  return sum;
}

ScoreTerms scoreTerms(const Bank& bank, Answers answers, double theta) {
  PerCategory<CategoryTerms> terms;
  ScoreTerms sums;
  for (const auto [item, category] : answers) {
    bank[item].terms(theta, terms.data());
    sums.score += terms[category].d1;
    sums.information.add(std::span(terms).first(bank[item].categories()));
  }
  return sums;
}

}  // namespace ogive
