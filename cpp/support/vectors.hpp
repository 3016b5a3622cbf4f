#pragma once

#include <algorithm>
#include <span>

namespace ogive {

/// Rows are padded to whole blocks. The sums below take any multiple of half a block.
inline constexpr int kBlock = 16;
inline constexpr int kHalfBlock = kBlock / 2;

constexpr int wholeBlocks(int count) { return (count + kBlock - 1) / kBlock * kBlock; }

/// Σw, Σwx and Σwx², and the first two again with the odd terms negated.
struct WeightedSums {
  double mass = 0;
  double first = 0;
  double second = 0;
  double alternatingMass = 0;
  double alternatingFirst = 0;

  void add(double x, double weight) {
    mass += weight;
    first += weight * x;
    second += weight * x * x;
  }
  double mean() const { return first / mass; }
  double variance() const { return std::max(second / mass - mean() * mean(), 0.0); }
};

WeightedSums sumWeights(const double* w, const double* x, int count);
/// The sums of w = a·b.
WeightedSums sumProducts(const double* a, const double* b, const double* x, int count);
/// The same, and stores w in `a`.
WeightedSums storeProducts(double* a, const double* b, const double* x, int count);
double dot(const double* a, const double* b, int count);
void addTo(double* sum, const double* terms, int count);
void multiplyBy(double* product, const double* factors, int count);
/// Stores the product of `rows` over the one block that starts at `offset`.
void multiplyBlock(double* product, std::span<const double* const> rows, int offset);

// These two work on half a block of each of `rows`, in a table whose rows are `stride` apart.
void sumRows(double* sum, const double* start, const double* table, int stride, std::span<const int> rows);
void addToRows(double* table, int stride, std::span<const int> rows, const double* terms);

}  // namespace ogive
