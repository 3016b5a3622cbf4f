#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "bindings/options.hpp"
#include "bindings/streams.hpp"
#include "simulate/examinee.hpp"

namespace ogive::bindings {

/// The examinees of a study, one after another.
class Cohort {
 public:
  explicit Cohort(const val& options)
      : size_(integer(options, "examinees")),
        seed_(static_cast<std::uint64_t>(number(options, "seed"))),
        index_(static_cast<std::uint64_t>(number(options, "first"))),
        thetas_(options["thetas"]) {
    if (const val prior = options["population"]; !prior.isUndefined()) population_ = readPrior(prior);
  }

  int size() const { return size_; }

  /// With their ability: given, drawn from the population, or else undefined.
  std::pair<Examinee, double> next() {
    const Examinee examinee(seed_, index_++);
    if (thetas_.isPresent()) return {examinee, thetas_.next()};
    return {examinee, population_ ? examinee.drawAbility(*population_) : kUndefined};
  }

 private:
  int size_;
  std::uint64_t seed_;
  std::uint64_t index_;
  ArrayReader<double> thetas_;
  std::optional<Prior> population_;
};

}  // namespace ogive::bindings
