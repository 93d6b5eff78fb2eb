target_compile_options(nof1_core PUBLIC -msimd128 -fwasm-exceptions)
# Eigen vectorises for WebAssembly only through Emscripten's SSE2 layer.
target_compile_options(nof1_core PRIVATE -msse2)
# Every run compiles the hot functions again, so larger code costs more than it saves.
target_compile_options(nof1_core PUBLIC -O2 -fno-unroll-loops)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(core ${bindings})
set_target_properties(core PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_link_libraries(core PRIVATE nof1_core embind)
target_link_options(core PRIVATE
    -msimd128 -fwasm-exceptions -Wno-version-check "SHELL:--emit-tsd core.generated.d.mts"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sFILESYSTEM=0
    # A running function never switches to its optimised code, so long loops must call theirs.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
    -sDYNAMIC_EXECUTION=0  # The page's security policy forbids eval.
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    -sSTACK_SIZE=4MB  # The default 64 kB overflows in silence.
    -sEXPORT_EXCEPTION_HANDLING_HELPERS -sEXPORTED_RUNTIME_METHODS=getExceptionMessage,decrementExceptionRefcount)
