#pragma once

#include "model/bank.hpp"

namespace ogive {

struct Spread {
  double mean = 0;
  double variance = 0;
};

/// Of value(k), where category k has probability p[k].
template <typename Value>
Spread spreadOf(const double* p, int categories, Value value) {
  Spread spread;
  for (int k = 0; k < categories; ++k) spread.mean += p[k] * value(k);
  for (int k = 0; k < categories; ++k) spread.variance += p[k] * (value(k) - spread.mean) * (value(k) - spread.mean);
  return spread;
}

inline Spread scoreSpread(const double* p, int categories) {
  return spreadOf(p, categories, [](int k) { return k; });
}

/// Mean squares of score residuals, expected to be 1. Infit weighs each by its variance; outfit does not.
struct MeanSquares {
  double squares = 0;
  double variances = 0;
  double standardized = 0;
  double count = 0;

  void add(double residual, double variance, double weight = 1) {
    squares += weight * residual * residual;
    variances += weight * variance;
    if (residual != 0) standardized += weight * residual * residual / variance;
    count += weight;
  }
  double infit() const { return squares / variances; }
  double outfit() const { return standardized / count; }
};

struct PersonFit {
  /// The log-likelihood, standardized by its mean and variance at θ. Far below 0 means an unlikely pattern.
  double lz;
  double infit;
  double outfit;
};

/// Each is undefined without answers.
PersonFit personFit(const Bank& bank, Answers answers, double theta);

}  // namespace ogive
