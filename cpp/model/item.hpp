#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "model/cumulative.hpp"
#include "model/derivatives.hpp"
#include "model/divide_by_total.hpp"
#include "model/logistic.hpp"
#include "support/limits.hpp"

namespace ogive {

/// An item of any model. Nothing outside this folder asks which.
class Item {
 public:
  template <ModelFamily Family>
  explicit Item(Family family) : shape_(family.shape()), family_(std::move(family)) {}

  bool operator==(const Item& other) const { return family_ == other.family_; }
  const Shape& shape() const { return shape_; }
  int categories() const { return shape_.categories; }
  /// An item without parameters says nothing about ability.
  bool scored() const { return shape_.steepness > 0; }

  void probabilities(double theta, double* p) const {
    std::visit([&](const auto& family) { family.probabilities(theta, p); }, family_);
  }
  void terms(double theta, CategoryTerms* terms) const {
    std::visit([&](const auto& family) { family.terms(theta, terms); }, family_);
  }
  double logProbability(double theta, int category) const {
    return std::visit([&](const auto& family) { return family.logProbability(theta, category); }, family_);
  }
  /// Fisher information.
  double information(double theta) const {
    return std::visit([&](const auto& family) { return family.information(theta); }, family_);
  }
  InformationTerms informationTerms(double theta) const {
    PerCategory<CategoryTerms> all;
    terms(theta, all.data());
    InformationTerms sums;
    sums.add(std::span(all).first(categories()));
    return sums;
  }
  /// The log of a category's probability `p`, which may have underflowed.
  double logOf(double p, double theta, int category) const {
    return p > kSmallestProbability ? std::log(p) : logProbability(theta, category);
  }
  /// Turns each category's probability, `stride` apart, into its log.
  void takeLogs(double theta, double* p, int stride) const {
    // Here one log probability costs as much as all of them, so the rest are had from the first.
    const auto* const divided = std::get_if<DivideByTotal>(&family_);
    for (int k = 0; k < categories(); ++k) {
      double& value = p[k * stride];
      const bool derived = divided != nullptr && k > 0 && value <= kSmallestProbability;
      value = derived ? p[0] + divided->logit(theta, k) : logOf(value, theta, k);
    }
  }
  /// The likeliest category.
  int mode(double theta) const {
    PerCategory<double> p;
    probabilities(theta, p.data());
    return static_cast<int>(std::max_element(p.data(), p.data() + categories()) - p.data());
  }
  std::vector<double> knots() const {
    return std::visit([](const auto& family) { return family.knots(); }, family_);
  }

 private:
  static constexpr double kSmallestProbability = 1e-290;

  Shape shape_;
  std::variant<DivideByTotal, Cumulative, Logistic> family_;
};

}  // namespace ogive
