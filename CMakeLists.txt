cmake_minimum_required(VERSION 3.25)
project(nof1seq CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(NOF1_HEADERS "" CACHE PATH "A folder that holds Eigen/ and boost/ alone: a host include folder breaks Emscripten's libc")

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(nof1_core STATIC ${core_sources})
target_include_directories(nof1_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(nof1_core SYSTEM PUBLIC ${NOF1_HEADERS})
target_compile_options(nof1_core PUBLIC -Wall -Wextra -Werror -Wno-missing-field-initializers -ffp-contract=off)
# Boost's native default of long double is slower, and gives other bits than WebAssembly.
target_compile_definitions(nof1_core PUBLIC BOOST_MATH_PROMOTE_DOUBLE_POLICY=false)

if(EMSCRIPTEN)
    add_subdirectory(wasm)
else()
    add_subdirectory(tests/core)
endif()
