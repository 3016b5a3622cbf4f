# Under Emscripten this builds the wasm modules; with a native compiler, the tests. `npm run build` and `npm test`
# fetch the libraries and run it.
cmake_minimum_required(VERSION 4.4)
project(ogive LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)
find_path(BOOST_MATH_INCLUDE_DIR boost/math/tools/config.hpp REQUIRED)
find_path(EIGEN_INCLUDE_DIR Eigen/Core PATH_SUFFIXES eigen3 REQUIRED)

add_library(ogive_settings INTERFACE)
target_include_directories(ogive_settings INTERFACE cpp)
target_include_directories(ogive_settings SYSTEM INTERFACE
  ${XSIMD_INCLUDE_DIR} ${BOOST_MATH_INCLUDE_DIR} ${EIGEN_INCLUDE_DIR})
target_compile_definitions(ogive_settings INTERFACE BOOST_MATH_STANDALONE)
# A fused multiply-add changes the last digit, and that can change the next item.
target_compile_options(ogive_settings INTERFACE -ffp-contract=off -Wall -Wextra)

file(GLOB_RECURSE CORE_SOURCES CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} cpp/*.cpp)
list(FILTER CORE_SOURCES EXCLUDE REGEX "^cpp/(bindings|calibrate)/")

if(NOT EMSCRIPTEN)
  add_subdirectory(tests/cpp)
  return()
endif()

add_compile_options(-Oz -flto -DNDEBUG -msimd128 -fno-exceptions -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# Every page that gives a test downloads the core, so only its inner loops are compiled for speed.
set_source_files_properties(
  cpp/estimate/estimator.cpp
  cpp/estimate/methods/map.cpp
  cpp/estimate/methods/ml.cpp
  cpp/estimate/methods/wl.cpp
  cpp/estimate/pattern.cpp
  cpp/estimate/posterior.cpp
  cpp/loop/adaptive_test.cpp
  cpp/model/cumulative.cpp
  cpp/model/divide_by_total.cpp
  cpp/model/likelihood.cpp
  cpp/model/logistic.cpp
  cpp/select/chooser.cpp
  cpp/select/information_index.cpp
  cpp/simulate/simulator.cpp
  cpp/support/sampled_root.cpp
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")
set_source_files_properties(cpp/support/vectors.cpp PROPERTIES COMPILE_OPTIONS -O3)

# An archive, so that each module links only the parts that its bindings reach.
add_library(ogive STATIC ${CORE_SOURCES})
target_link_libraries(ogive PUBLIC ogive_settings)

# add_wasm_module(<name> <source glob>...) links the core and these sources into modules/<name>.{wasm,js,d.ts}, which
# js/scripts/embed-wasm.mjs turns into js/src/generated/<name>.js.
function(add_wasm_module name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  set(trim ${PROJECT_SOURCE_DIR}/cpp/bindings/embind-trim.js)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY modules LINK_DEPENDS ${trim})
  target_link_libraries(${name} PRIVATE ogive embind --js-library=${trim})  # after embind, which it overrides
  target_link_options(${name} PRIVATE
    -msimd128 -fno-exceptions -fno-rtti --no-entry --closure=1 --emit-tsd=${name}.d.ts
    # js/src/wasm/loader.ts starts the module, so the glue asks nothing of its host. Only ASCII names cross as text.
    -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort -sENVIRONMENT=web -sFILESYSTEM=0 -sEMBIND_STD_STRING_IS_UTF8=0
    # jsdom has no TextDecoder.
    -sTEXTDECODER=1
    # A strict content security policy forbids eval; invokers made ahead of time keep calls fast without it.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    # Every failed allocation aborts, which the loader hears of. None returns a null pointer.
    -sMALLOC=emmalloc -sABORTING_MALLOC -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endfunction()

# The core gives and scores one person's test. Analysis describes banks and works on many people.
add_wasm_module(core cpp/bindings/*.cpp cpp/bindings/test/*.cpp)
add_wasm_module(analysis cpp/bindings/*.cpp cpp/bindings/analysis/*.cpp)
foreach(module IN ITEMS core analysis)
  # The loops that repay vectors are written with xsimd; the rest are short, and vectorising them only adds bytes.
  target_link_options(${module} PRIVATE -Oz -Wl,-mllvm,-vectorize-loops=false -sBINARYEN_EXTRA_PASSES=--gufa,-Oz)
endforeach()

# Only those who calibrate download this one, so all of it is compiled for speed. Eigen vectorises through SSE2, which
# Emscripten's headers map to wasm's own vectors. The two macros are all that -msse2 sets, and clang-tidy refuses that.
add_wasm_module(calibrate cpp/calibrate/*.cpp cpp/bindings/calibrate/*.cpp
  cpp/bindings/bank_reader.cpp cpp/bindings/streams.cpp cpp/bindings/transfer.cpp)
target_compile_options(calibrate PRIVATE -O2 -D__SSE__ -D__SSE2__)
target_link_options(calibrate PRIVATE -O3)
