if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "The tests need GCC 16 or later; this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

find_package(GTest CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

set(SANITIZERS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(${SANITIZERS} -g1 -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${SANITIZERS})

list(TRANSFORM CORE_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE CALIBRATE_SOURCES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/calibrate/*.cpp)
add_library(ogive STATIC ${CORE_SOURCES} ${CALIBRATE_SOURCES})
target_link_libraries(ogive PUBLIC ogive_settings)
# The core does the tests' arithmetic, so it alone repays the time that optimising takes.
target_compile_options(ogive PRIVATE -O1 -fno-exceptions)

file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS *.cpp)
add_executable(ogive_tests ${TEST_SOURCES})
set_target_properties(ogive_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(ogive_tests PRIVATE .)
target_precompile_headers(ogive_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h> <nlohmann/json.hpp>)
target_link_libraries(ogive_tests PRIVATE ogive GTest::gmock_main nlohmann_json::nlohmann_json)
