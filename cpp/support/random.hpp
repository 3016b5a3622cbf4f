#pragma once

#include <cmath>
#include <cstdint>

namespace ogive {

/// What a random number is for. Saved tests depend on these values: only ever append.
enum class Draw : std::uint8_t {
  Examinee,
  Ability,
  Response,
  Admission,
  Group,
  Rank,
  Criterion,
  FieldItem,
  FieldSlot,
  TuningRound,
  Omission,
  ContentOrder,
};

/// Counter-based random numbers: each is a hash (SplitMix64) of the seed and of what it is for. There is no state to
/// save, and no draw depends on how many came before, so replay, undo and split simulations agree.
class Random {
 public:
  explicit Random(std::uint64_t seed = 0) : key_(mix(seed)) {}

  Random branch(std::uint64_t label) const { return Random(key_ + kGolden * (label + 1)); }
  Random branch(Draw purpose) const { return branch(static_cast<std::uint64_t>(purpose)); }

  /// 53 bits, so that JavaScript holds it exactly.
  std::uint64_t seed(std::uint64_t index) const { return branch(index).key_ >> 11U; }

  /// Uniform on the open interval (0, 1).
  double uniform(std::uint64_t index) const {
    return (static_cast<double>(static_cast<std::int64_t>(seed(index) >> 1U)) + 0.5) * 0x1p-52;
  }

  /// Uniform on 0 .. count - 1.
  int below(int count, std::uint64_t index) const { return static_cast<int>(uniform(index) * count); }

  /// Standard normal, by the polar method.
  double normal() const {
    for (std::uint64_t index = 0;; index += 2) {
      const double x = 2 * uniform(index) - 1;
      const double y = 2 * uniform(index + 1) - 1;
      const double square = x * x + y * y;
      if (square < 1) return x * std::sqrt(-2 * std::log(square) / square);
    }
  }

 private:
  static constexpr std::uint64_t kGolden = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
    return z ^ (z >> 31U);
  }

  std::uint64_t key_;
};

}  // namespace ogive
