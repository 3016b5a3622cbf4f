#include "support/cache.hpp"

namespace ogive {
namespace {

constexpr std::size_t kBudgetBytes = std::size_t{96} << 20U;

struct Ledger {
  std::vector<Cache*> caches;
  std::size_t bytes = 0;
  unsigned generation = 0;
};

/// Never destroyed, since caches with static lifetime report to it as they go.
Ledger& ledger() {
  static auto* const instance = new Ledger();
  return *instance;
}

}  // namespace

Cache::Cache() = default;

Cache::~Cache() {
  if (bytes_ == 0) return;
  ledger().bytes -= bytes_;
  std::erase(ledger().caches, this);
}

unsigned Cache::generation() { return ledger().generation; }

void Cache::makeRoom() {
  if (ledger().bytes <= kBudgetBytes) return;
  while (!ledger().caches.empty()) ledger().caches.back()->empty();
  ++ledger().generation;
}

void Cache::charge(std::size_t bytes) {
  if (bytes_ == 0) ledger().caches.push_back(this);
  bytes_ += bytes;
  ledger().bytes += bytes;
}

void Cache::empty() {
  release();
  std::erase(ledger().caches, this);
  ledger().bytes -= bytes_;
  bytes_ = 0;
}

double* ItemCache::allocate(int item, std::size_t length) {
  makeRoom();
  if (blocks_.empty()) {
    blocks_.resize(items_);
    charge(items_ * sizeof(Block));
  }
  charge(length * sizeof(double));
  blocks_[item] = Block(new double[length]);
  return blocks_[item].get();
}

}  // namespace ogive
