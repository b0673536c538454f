gridwright_module(classic bindings.cpp count.cpp lines.cpp minimal.cpp paths.cpp portable.cpp)

# Only avx2.cpp may use AVX2, and paths.cpp calls it only where the processor has it. The compiler
# is asked for its target, since the host's name misleads in a cross or universal build.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #if !defined(__x86_64__) && (!defined(_M_X64) || defined(_M_ARM64EC))
  #error not x86-64
  #endif
  int main() {}
]] GRIDWRIGHT_X86_64)
if(GRIDWRIGHT_X86_64)
  target_sources(classic PRIVATE avx2.cpp)
  target_compile_definitions(classic PRIVATE GRIDWRIGHT_AVX2)
  set_source_files_properties(avx2.cpp PROPERTIES
    COMPILE_OPTIONS "$<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2>")
endif()
