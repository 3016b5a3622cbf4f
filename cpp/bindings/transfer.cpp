#include "bindings/transfer.hpp"

namespace ogive::bindings {
namespace {

template <typename T>
std::vector<T> read(const val& array) {
  if (array.isUndefined()) return {};
  std::vector<T> values(integer(array, "length"));
  view<T>(values).template call<void>("set", array);
  return values;
}

}  // namespace

std::optional<double> optionalNumber(const val& object, const char* key) {
  const val value = object[key];
  return value.isUndefined() ? std::nullopt : std::optional(value.as<double>());
}

double number(const val& object, const char* key, double fallback) {
  return optionalNumber(object, key).value_or(fallback);
}

int integer(const val& object, const char* key, int fallback) {
  return static_cast<int>(number(object, key, fallback));
}

std::string text(const val& object, const char* key) {
  const val value = object[key];
  return value.isUndefined() ? std::string() : value.as<std::string>();
}

std::vector<double> numbers(const val& array) { return read<double>(array); }

std::vector<int> integers(const val& array) { return read<int>(array); }

std::vector<Answer> answers(const val& array) {
  const std::vector<int> pairs = integers(array);
  std::vector<Answer> result(pairs.size() / 2);
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = {pairs[2 * i], pairs[2 * i + 1]};
  return result;
}

val copyOf(std::span<const double> values) { return view(values).call<val>("slice"); }

}  // namespace ogive::bindings
