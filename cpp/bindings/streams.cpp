#include "bindings/streams.hpp"

namespace ogive::bindings {

void copyFrom(const val& target, const val& array, int start) {
  target.call<void>("set", array.call<val>("subarray", start, start + integer(target, "length")));
}

ColumnWriter::ColumnWriter(const val& target, std::initializer_list<const char*> names) : chunk_(names.size() * kRows) {
  for (const char* name : names) columns_.push_back(target[name]);
}

void ColumnWriter::flush() {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (!columns_[i].isUndefined()) columns_[i].call<void>("set", view(std::span(&chunk_[i * kRows], held_)), written_);
  }
  written_ += std::exchange(held_, 0);
}

}  // namespace ogive::bindings
