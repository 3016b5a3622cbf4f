#include "estimate/posterior.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "estimate/panels.hpp"
#include "support/cold.hpp"

namespace ogive {
namespace {

/// Weights only ever fall. While their sum is above this, those that have underflowed cannot matter.
constexpr double kSmallestMass = 1e-250;

/// A long test would outgrow one window after another, and rebuild each time.
constexpr std::size_t kWindowedAnswers = 100;

/// Past this the posterior fills so little of a lattice that panels are quicker.
constexpr std::size_t kLatticeAnswers = 1000;

/// Under Jeffreys' prior the first answers leave tails too heavy for a lattice, so it is tried again after each.
constexpr std::size_t kHeavyTailedAnswers = 8;

/// The product of `rows` for a log-concave posterior: out from the middle, until it has fallen to nothing.
void multiplyAroundPeak(std::vector<double>& product, std::span<const double* const> rows, int size) {
  constexpr double kNothing = 1e-13;
  double peak = 0;
  const auto multiply = [&](int offset) {
    multiplyBlock(product.data(), rows, offset);
    for (int q = offset; q < offset + kBlock; q += 3) peak = std::max(peak, product[q]);
  };
  int begin = size / kBlock / 2 * kBlock;
  int end = begin + kBlock;
  multiply(begin);
  while (true) {
    const double left = begin > 0 ? product[begin] : -1;
    const double right = end < size ? product[end - 1] : -1;
    if (std::max(left, right) < kNothing * peak) break;
    multiply(left > right ? begin -= kBlock : (end += kBlock) - kBlock);
  }
  std::fill(product.begin(), product.begin() + begin, 0);
  std::fill(product.begin() + end, product.begin() + size, 0);
}

}  // namespace

Posterior::Posterior(Tables& tables, const Integration& integration)
    : tables_(&tables), integration_(integration), prior_(integration.prior) {}

void Posterior::follow(Answers answers) {
  if (!count_) start({}, false);
  for (std::size_t count = count_.value_or(0) + 1; count <= answers.size(); ++count) {
    const bool retries = fittedAt_ && prior_.isJeffreys() && count <= kHeavyTailedAnswers;
    if (prior_ == integration_.prior && !retries) {
      step(answers.first(count));
    } else {
      start(answers.first(count), false);
    }
  }
  count_ = answers.size();
}

void Posterior::assign(Answers answers) {
  if (!count_) start(answers, true);
  count_ = answers.size();
}

void Posterior::noteShape(const Answer& answer) {
  const Shape& shape = tables_->bank()[answer.item].shape();
  steepness_ = std::max(steepness_, shape.steepness);
  curvature_ += shape.curvature;
  logConcave_ = logConcave_ && shape.logConcave;
}

OGIVE_COLD void Posterior::start(Answers answers, bool whole) {
  prior_ = integration_.prior;
  if (prior_.isJeffreys() && answers.empty()) prior_ = Prior::normal(prior_.mean, prior_.sd);
  steepness_ = curvature_ = 0;
  logConcave_ = true;
  fittedAt_.reset();
  for (const Answer& answer : answers) noteShape(answer);
  if (integration_.quadrature) {
    grid_ = tables_->grid(prior_, *integration_.quadrature);
    rebuild(answers, false);
    return;
  }
  lattice_ = tables_->firstLattice(prior_);
  climb(answers, whole);
  if (answers.empty()) std::tie(mean_, sd_) = std::pair(prior_.mean, prior_.sd);
}

void Posterior::step(Answers answers) {
  noteShape(answers.back());
  if (prior_.isJeffreys()) sumInformation(answers.last(1));
  weigh(grid_->row(Table::Probability, answers.back()));
  if (!(sums_.mass > kSmallestMass)) rescale(answers);
  if (fittedAt_) {
    // Panels are coarse where there was no mass, so a new mode could grow there unseen.
    const bool stale = !logConcave_ && answers.size() > *fittedAt_ + *fittedAt_ / 4 + 4;
    if (stale || !panelsHold(*grid_, weights_, prior_, mean_, sd_, logScale_)) climb(answers, false);
    return;
  }
  if (!windowHolds()) rebuild(answers, false);
  if (integration_.quadrature) return;
  if (advance(answers)) {
    climb(answers, false);
  } else if (prior_.type == Prior::Type::Normal && answers.size() < kWindowedAnswers) {
    narrowWindow();
  }
}

// A log-concave posterior that is negligible at the window's edges is so beyond them, whatever has been answered since.
// Any other can only have lost what it had there, while its mass has fallen with each answer, so it must have had less.
void Posterior::narrowWindow() {
  const double nothing = (logConcave_ ? 1e-13 : 1e-21) * sums_.mass;
  const auto drop = [&](int first) {
    double* block = &weights_[first];
    if (block[0] > nothing || block[kHalfBlock - 1] > nothing || block[kHalfBlock / 2] > nothing) return false;
    const double mass = std::accumulate(block, block + kHalfBlock, 0.0);
    if (mass > kHalfBlock * nothing) return false;
    dropped_ += mass;
    std::fill_n(block, kHalfBlock, 0);
    return true;
  };
  if (drop(begin_)) begin_ += kHalfBlock;
  if (drop(end_ - kHalfBlock)) end_ -= kHalfBlock;
}

bool Posterior::windowHolds() const {
  const double allowed = 1e-10 * sums_.mass;
  if (!logConcave_) return dropped_ <= allowed * sd_ * sd_ / (prior_.sd * prior_.sd);
  return (begin_ == 0 || weights_[begin_] <= allowed) && (end_ == grid_->size() || weights_[end_ - 1] <= allowed);
}

bool Posterior::advance(Answers answers) {
  if (answers.empty()) return false;
  if (!lattice_.resolves(steepness_, curvature_) || !isResolved(sums_, sd_)) {
    ++lattice_.level;
    return true;
  }
  if (isContained((weights_[grid_->size()] + weights_[grid_->size() + 1]) / sums_.mass, sd_)) return false;
  if (lattice_.wide) lattice_.level = Lattice::kLevels;
  lattice_.wide = true;
  return true;
}

OGIVE_COLD void Posterior::climb(Answers answers, bool whole) {
  if (answers.size() > kLatticeAnswers) lattice_.level = Lattice::kLevels;
  while (lattice_.affordable() && !lattice_.resolves(steepness_, curvature_)) ++lattice_.level;
  while (lattice_.affordable()) {
    grid_ = tables_->grid(lattice_);
    rebuild(answers, whole);
    if (!advance(answers)) return;
  }
  Panels panels = fitPanels(*tables_, answers, prior_);
  grid_ = panels.grid;
  fittedAt_ = answers.size();
  resetInformation(answers);
  logLikelihood_ = std::move(panels.logLikelihood);
  logged_ = answers.size();
  rescale(answers);
}

OGIVE_COLD void Posterior::rebuild(Answers answers, bool whole) {
  resetInformation(answers);
  logged_ = 0;
  if (!multiplyRows(answers, whole)) rescale(answers);
}

/// False if the product needs logs.
OGIVE_COLD bool Posterior::multiplyRows(Answers answers, bool whole) {
  constexpr std::size_t kSureToUnderflow = 2000;
  if (answers.size() > kSureToUnderflow) return false;
  const int size = grid_->size();
  std::vector<double>& target = product();
  target.resize(grid_->stride());
  const unsigned generation = Cache::generation();
  rows_.resize(answers.size() + 1);
  rows_[0] = grid_->weights().data();
  for (std::size_t i = 0; i < answers.size(); ++i) rows_[i + 1] = grid_->row(Table::Probability, answers[i]);

  std::vector<double> combined;
  if (Cache::generation() != generation) {  // the rows did not all fit in the cache at once
    combined = grid_->weights();
    for (const Answer& answer : answers) multiplyBy(combined.data(), grid_->row(Table::Probability, answer), size + 2);
    rows_.assign(1, combined.data());
  }
  target[size] = target[size + 1] = 1;
  for (const double* row : rows_) multiplyBy(&target[size], row + size, 2);
  if (whole && logConcave_ && prior_.type == Prior::Type::Normal) {
    multiplyAroundPeak(target, rows_, size);
  } else {
    for (int offset = 0; offset < size; offset += kBlock) multiplyBlock(target.data(), rows_, offset);
  }
  logScale_ = 0;
  weigh(nullptr);
  return sums_.mass > kSmallestMass;
}

OGIVE_COLD void Posterior::rescale(Answers answers) {
  if (logged_ == 0) logLikelihood_.assign(grid_->stride(), 0);
  for (; logged_ < answers.size(); ++logged_) {
    addTo(logLikelihood_.data(), grid_->row(Table::LogProbability, answers[logged_]), grid_->stride());
  }
  std::vector<double>& values = product() = logLikelihood_;
  addTo(values.data(), grid_->logWeights().data(), grid_->stride());
  logScale_ = *std::max_element(values.begin(), values.begin() + grid_->size());
  for (double& value : values) value = std::exp(std::min(value - logScale_, 300.0));
  weigh(nullptr);
}

OGIVE_COLD void Posterior::resetInformation(Answers answers) {
  if (!prior_.isJeffreys()) return;
  information_.assign(grid_->stride(), 0);
  sumInformation(answers);
}

OGIVE_COLD void Posterior::sumInformation(Answers answers) {
  for (const Answer& answer : answers) {
    addTo(information_.data(), grid_->table(Table::Information, answer.item), grid_->stride());
  }
}

void Posterior::weigh(const double* row) {
  const int size = grid_->size();
  if (row == nullptr) std::tie(begin_, end_, dropped_) = std::tuple(0, size, 0);
  if (prior_.isJeffreys()) {
    if (row != nullptr) multiplyBy(likelihood_.data(), row, grid_->stride());
    weights_.resize(information_.size());
    std::ranges::transform(information_, weights_.begin(), Prior::rootInformation);
    row = likelihood_.data();
  }
  if (row == nullptr) {
    sums_ = sumWeights(weights_.data(), grid_->offsets(), size);
  } else {
    sums_ = storeProducts(&weights_[begin_], row + begin_, grid_->offsets() + begin_, end_ - begin_);
    weights_[size] *= row[size];
    weights_[size + 1] *= row[size + 1];
  }
  double variance = sums_.variance();
  if (variance * sums_.mass < 1e-5 * sums_.second) {  // far from the centre for its width: digits have cancelled
    WeightedSums central;
    for (int q = 0; q < size; ++q) central.add(grid_->offsets()[q] - sums_.mean(), weights_[q]);
    variance = central.variance();
  }
  mean_ = grid_->centre() + sums_.mean();
  sd_ = std::sqrt(variance);
}

}  // namespace ogive
