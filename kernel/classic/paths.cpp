#include "classic/paths.hpp"

#if defined(GRIDWRIGHT_AVX2) && defined(_MSC_VER)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

namespace gridwright::classic {

std::vector<const Path*> usable_paths() {
#if defined(GRIDWRIGHT_AVX2) && defined(_MSC_VER)
  if (IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE)) return {&kAvx2, &kPortable};
#elif defined(GRIDWRIGHT_AVX2)
  if (__builtin_cpu_supports("avx2")) return {&kAvx2, &kPortable};
#endif
  return {&kPortable};
}

}  // namespace gridwright::classic
