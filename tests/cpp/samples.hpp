#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/bank.hpp"
#include "support/random.hpp"

namespace ogive {

using Row = std::vector<double>;

/// Throws if no model has this name.
Item makeItem(std::string_view model, const Row& row, double scaling = 1);

/// Seeded draws in sequence, the same with every standard library.
class Sampler {
 public:
  explicit Sampler(std::uint64_t seed) : random_(seed) {}

  double between(double lower, double upper) { return lower + (upper - lower) * random_.uniform(drawn_++); }
  int below(int count) { return random_.below(count, drawn_++); }
  /// `size` items that take these models in turn. Partial credit steps come in any order.
  Bank bank(const std::vector<std::string_view>& modelNames, int size);
  int response(const Item& item, double theta);
  /// `count` answers from a person at `theta`, going round the bank as often as it takes.
  std::vector<Answer> answers(const Bank& bank, int count, double theta);

 private:
  Row row(std::string_view model);

  Random random_;
  std::uint64_t drawn_ = 0;
};

inline const std::vector<std::string_view> kMixedModels{"PCM", "GPCM", "GRM", "NRM", "2PL", "3PL", "4PL"};

/// The same category for every item of the bank.
std::vector<Answer> constantAnswers(const Bank& bank, int category);
std::vector<int> allItems(const Bank& bank);
/// Equally spaced points, both ends included.
std::vector<double> evenlySpaced(Range range, int intervals);
std::vector<double> probabilitiesOf(const Item& item, double theta);
std::vector<CategoryTerms> termsOf(const Item& item, double theta);

}  // namespace ogive
