#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

#include "bindings/transfer.hpp"
#include "model/response_rows.hpp"

/// Long arrays stay in JavaScript and cross a chunk at a time, because wasm memory is never given back.
namespace ogive::bindings {

/// Fills the view `target` from `array`, starting at `start`.
void copyFrom(const val& target, const val& array, int start);

/// Reads a typed array from start to end.
template <typename T>
class ArrayReader {
 public:
  explicit ArrayReader(val array)
      : array_(std::move(array)), length_(array_.isUndefined() ? 0 : integer(array_, "length")) {}

  bool isPresent() const { return !array_.isUndefined(); }
  T next() { return take(1)[0]; }

  /// Valid until the next call.
  std::span<const T> take(int count) {
    if (position_ + count > start_ + std::ssize(chunk_)) {
      start_ = position_;
      chunk_.resize(std::min(std::max(count, 1 << 14), length_ - start_));
      copyFrom(view<T>(chunk_), array_, start_);
    }
    position_ += count;
    return std::span(chunk_).subspan(position_ - count - start_, count);
  }

 private:
  val array_;
  int length_;
  int start_ = 0;
  int position_ = 0;
  std::vector<T> chunk_;
};

/// Reads the package's `PackedRows`, a person at a time.
class RowReader {
 public:
  explicit RowReader(const val& rows) : counts_(rows["counts"]), answers_(rows["answers"]) {}

  PackedAnswers next() { return answers_.take(counts_.next()); }

 private:
  ArrayReader<int> counts_;
  ArrayReader<int> answers_;
};

/// Writes rows of values into those typed arrays of `target` that exist under these names.
class ColumnWriter {
 public:
  ColumnWriter(const val& target, std::initializer_list<const char*> names);
  ColumnWriter(const ColumnWriter&) = delete;
  ColumnWriter& operator=(const ColumnWriter&) = delete;
  ~ColumnWriter() { flush(); }

  void add(std::initializer_list<double> row) {
    double* next = chunk_.data() + held_;
    for (const double value : row) *std::exchange(next, next + kRows) = value;
    if (++held_ == kRows) flush();
  }

 private:
  static constexpr int kRows = 1024;

  void flush();

  std::vector<val> columns_;
  std::vector<double> chunk_;
  int held_ = 0;
  int written_ = 0;
};

/// Calls `options.onProgress`, if there is one, with the share of the work that is done.
class Progress {
 public:
  explicit Progress(const val& options) : callback_(options["onProgress"]) {}

  void report(double share) const {
    if (!callback_.isUndefined()) callback_(share);
  }
  void step(int done, int total) const {
    if (done % 32 == 31) report(static_cast<double>(done) / total);
  }

 private:
  val callback_;
};

}  // namespace ogive::bindings
