#pragma once

namespace ogive {

template <typename Signature>
class FunctionRef;

/// A callable that is passed and not owned, like C++26's std::function_ref. Each lambda in a std::function adds a
/// table of virtual functions to the download. Use it for parameters: it must not outlive the callable.
template <typename Result, typename... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <typename Callable>
  FunctionRef(const Callable& callable)
      : callable_(&callable), call_([](const void* target, Arguments... arguments) -> Result {
          return (*static_cast<const Callable*>(target))(arguments...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace ogive
