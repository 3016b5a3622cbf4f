#pragma once

/// Marks a function that runs seldom in a file that is compiled for speed. It stays small, and out of its callers.
#ifdef __clang__
#define OGIVE_COLD [[gnu::cold, gnu::noinline, clang::minsize]]
#else
#define OGIVE_COLD [[gnu::cold, gnu::noinline]]
#endif
