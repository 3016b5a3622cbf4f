#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "model/derivatives.hpp"
#include "support/distributions.hpp"
#include "support/limits.hpp"

namespace ogive {

/// A normal, uniform or Jeffreys prior. Jeffreys' is √I of the answered items, and N(mean, sd) before there are any.
struct Prior {
  enum class Type : std::uint8_t { Normal, Uniform, Jeffreys };

  Type type = Type::Normal;
  double mean = 0;
  double sd = 1;
  Range support;

  static Prior normal(double mean, double sd) { return {Type::Normal, mean, sd, {}}; }
  static Prior uniform(double lower, double upper) {
    return {Type::Uniform, (lower + upper) / 2, (upper - lower) / std::sqrt(12.0), {lower, upper}};
  }
  static Prior jeffreys(double mean = 0, double sd = 1) { return {Type::Jeffreys, mean, sd, {}}; }

  bool isUniform() const { return type == Type::Uniform; }
  bool isJeffreys() const { return type == Type::Jeffreys; }
  bool operator==(const Prior& other) const { return type == other.type && mean == other.mean && sd == other.sd; }

  /// Jeffreys' density. The floor keeps a grid that lies far from every item from having no mass at all.
  static double rootInformation(double information) { return std::sqrt(std::max(information, 1e-300)); }

  /// The log of the part that does not depend on the answered items. The support is closed, up to rounding.
  double logDensity(double theta) const {
    if (type == Type::Normal) return normalLogDensity(theta, mean, sd);
    if (isJeffreys()) return 0;
    const double width = support.upper - support.lower;
    const double slack = 1e-12 * width + 1e-15 * std::abs(theta);
    return theta >= support.lower - slack && theta <= support.upper + slack ? -std::log(width) : -kInfinity;
  }

  /// The whole log density. Only Jeffreys' prior calls `information()`.
  template <typename Information>
  double logDensity(double theta, Information information) const {
    return isJeffreys() ? std::log(rootInformation(information())) : logDensity(theta);
  }

  /// g = (log π)′
  double slope(double theta, const InformationTerms& information) const {
    if (isJeffreys()) return information.slope / (2 * information.value);
    return isUniform() ? 0 : (mean - theta) / (sd * sd);
  }

  /// g′
  double curvature(const InformationTerms& information) const {
    if (!isJeffreys()) return isUniform() ? 0 : -1 / (sd * sd);
    const double ratio = information.slope / information.value;
    return (information.curvature / information.value - ratio * ratio) / 2;
  }

  /// The share of people below `theta`.
  double cdf(double theta) const {
    if (!isUniform()) return normalCdf((theta - mean) / sd);
    return std::clamp((theta - support.lower) / (support.upper - support.lower), 0.0, 1.0);
  }
};

}  // namespace ogive
