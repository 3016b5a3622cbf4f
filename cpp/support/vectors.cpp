#include "support/vectors.hpp"

#include <array>

#include <xsimd/xsimd.hpp>

namespace ogive {
namespace {

// Two lanes on every platform, so that sums are taken in the same order: lane 0 has the even terms, lane 1 the odd.
using Pair = xsimd::make_sized_batch_t<double, 2>;

Pair load(const double* from) { return Pair::load_unaligned(from); }

using HalfBlock = std::array<Pair, kHalfBlock / 2>;

HalfBlock loadHalfBlock(const double* from) { return {load(from), load(from + 2), load(from + 4), load(from + 6)}; }

/// Several accumulators, so that an addition need not wait for the one before.
template <typename WeightAt>
WeightedSums weightedSums(const double* x, int count, WeightAt weightAt) {
  std::array<Pair, 2> mass{0.0, 0.0};
  std::array<Pair, 2> first = mass;
  std::array<Pair, 2> second = mass;
  for (int start = 0; start < count; start += kHalfBlock) {
    for (int i = 0; i < 4; ++i) {
      const int at = start + 2 * i;
      const Pair weight = weightAt(at);
      const Pair offset = load(x + at);
      const Pair moment = weight * offset;
      mass[i % 2] += weight;
      first[i % 2] += moment;
      second[i % 2] += moment * offset;
    }
  }
  const Pair masses = mass[0] + mass[1];
  const Pair firsts = first[0] + first[1];
  const Pair signs(1.0, -1.0);
  return {reduce_add(masses), reduce_add(firsts), reduce_add(second[0] + second[1]), reduce_add(masses * signs),
          reduce_add(firsts * signs)};
}

}  // namespace

WeightedSums sumWeights(const double* w, const double* x, int count) {
  return weightedSums(x, count, [&](int at) { return load(w + at); });
}

WeightedSums sumProducts(const double* a, const double* b, const double* x, int count) {
  return weightedSums(x, count, [&](int at) { return load(a + at) * load(b + at); });
}

WeightedSums storeProducts(double* a, const double* b, const double* x, int count) {
  return weightedSums(x, count, [&](int at) {
    const Pair weight = load(a + at) * load(b + at);
    weight.store_unaligned(a + at);
    return weight;
  });
}

double dot(const double* a, const double* b, int count) {
  std::array<Pair, 4> sums{0.0, 0.0, 0.0, 0.0};
  for (int start = 0; start < count; start += kHalfBlock) {
    for (int i = 0; i < 4; ++i) sums[i] += load(a + start + 2 * i) * load(b + start + 2 * i);
  }
  return reduce_add((sums[0] + sums[1]) + (sums[2] + sums[3]));
}

void addTo(double* sum, const double* terms, int count) {
  for (int at = 0; at < count; at += 2) (load(sum + at) + load(terms + at)).store_unaligned(sum + at);
}

void multiplyBy(double* product, const double* factors, int count) {
  for (int at = 0; at < count; at += 2) (load(product + at) * load(factors + at)).store_unaligned(product + at);
}

void multiplyBlock(double* product, std::span<const double* const> rows, int offset) {
  std::array<Pair, kBlock / 2> block;
  block.fill(1.0);
  for (const double* row : rows) {
    for (int i = 0; i < kBlock / 2; ++i) block[i] *= load(row + offset + 2 * i);
  }
  for (int i = 0; i < kBlock / 2; ++i) block[i].store_unaligned(product + offset + 2 * i);
}

void sumRows(double* sum, const double* start, const double* table, int stride, std::span<const int> rows) {
  HalfBlock sums = loadHalfBlock(start);
  for (const int row : rows) {
    for (int i = 0; i < kHalfBlock / 2; ++i) sums[i] += load(table + row * stride + 2 * i);
  }
  for (int i = 0; i < kHalfBlock / 2; ++i) sums[i].store_unaligned(sum + 2 * i);
}

void addToRows(double* table, int stride, std::span<const int> rows, const double* terms) {
  const HalfBlock added = loadHalfBlock(terms);
  for (const int row : rows) {
    double* sums = table + row * stride;
    for (int i = 0; i < kHalfBlock / 2; ++i) (load(sums + 2 * i) + added[i]).store_unaligned(sums + 2 * i);
  }
}

}  // namespace ogive
