set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(nof1_core PUBLIC ${sanitizers} -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
target_link_options(nof1_core PUBLIC ${sanitizers})

find_package(GTest CONFIG REQUIRED)
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE nof1_core GTest::gmock_main)
