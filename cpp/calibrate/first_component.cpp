#include "calibrate/first_component.hpp"

#include <cmath>

#include "calibrate/algebra.hpp"
#include "support/vectors.hpp"

namespace ogive::calibration {
namespace {

constexpr int kMostIterations = 30;
/// Of the change in the unit vector of loadings. Only their signs matter.
constexpr double kTolerance = 0.01;

/// By cell, its category in SDs from its item's mean.
std::vector<double> standardScores(const Responses& responses) {
  std::vector<double> scores;
  for (int item = 0; item < responses.items(); ++item) {
    WeightedSums sums;
    for (int k = 0; k < responses.categories(item); ++k) sums.add(k, responses.totals(item)[k]);
    const double sd = std::sqrt(sums.variance());
    for (int k = 0; k < responses.categories(item); ++k) scores.push_back(sd > 0 ? (k - sums.mean()) / sd : 0);
  }
  return scores;
}

/// By item, sums over its people, where the rest is the component without the item's own part.
struct RestSums {
  /// Of the standard score times the rest.
  Vector products;
  /// Of the rest, squared.
  Vector squares;
};

RestSums restSums(const Responses& responses, std::span<const double> scores, const Vector& loadings) {
  RestSums sums{Vector::Zero(responses.items()), Vector::Zero(responses.items())};
  for (int person = 0; person < responses.realRows(); ++person) {
    double component = 0;
    for (const int cell : responses.of(person)) component += loadings[responses.answerOf(cell).item] * scores[cell];
    for (const int cell : responses.of(person)) {
      const int item = responses.answerOf(cell).item;
      const double rest = component - loadings[item] * scores[cell];
      sums.products[item] += responses.weight(person) * scores[cell] * rest;
      sums.squares[item] += responses.weight(person) * rest * rest;
    }
  }
  return sums;
}

}  // namespace

// Power iteration on the items' correlation matrix, which is never formed.
std::vector<double> componentCorrelations(const Responses& responses) {
  const std::vector<double> scores = standardScores(responses);
  Vector answers(responses.items());
  for (int item = 0; item < responses.items(); ++item) answers[item] = responses.answersTo(item);

  Vector loadings = Vector::Ones(responses.items()).normalized();
  RestSums sums = restSums(responses, scores, loadings);
  for (int iteration = 0; iteration < kMostIterations; ++iteration) {
    const Vector next = (sums.products + answers.cwiseProduct(loadings)).normalized();
    if ((next - loadings).norm() < kTolerance) break;
    loadings = next;
    sums = restSums(responses, scores, loadings);
  }

  std::vector<double> correlations(responses.items());
  for (int item = 0; item < responses.items(); ++item) {
    if (sums.squares[item] > 0)
      correlations[item] = sums.products[item] / std::sqrt(sums.squares[item] * answers[item]);
  }
  return correlations;
}

}  // namespace ogive::calibration
