#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace ogive {

/// Memory that can be computed again. All caches share one budget, and all are emptied when it is spent, so what a
/// cache hands out is valid only until the next call to any cache. No result may depend on what is cached.
class Cache {
 public:
  Cache();
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  virtual ~Cache();

  /// Changes whenever the caches are emptied.
  static unsigned generation();

 protected:
  /// Empties every cache, this one too, if the budget is spent.
  static void makeRoom();
  void charge(std::size_t bytes);
  void empty();

 private:
  virtual void release() = 0;

  std::size_t bytes_ = 0;
};

/// One block of numbers per item, filled on first use.
class ItemCache final : public Cache {
 public:
  explicit ItemCache(int items) : items_(items) {}

  const double* find(int item) const { return blocks_.empty() ? nullptr : blocks_[item].get(); }
  double* allocate(int item, std::size_t length);

 private:
  using Block = std::unique_ptr<double[]>;  // NOLINT(modernize-avoid-c-arrays): one word per item

  void release() override { blocks_ = std::vector<Block>(); }

  int items_;
  std::vector<Block> blocks_;
};

}  // namespace ogive
