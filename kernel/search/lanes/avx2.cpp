// All sixteen lanes in one register. Only functions marked for it use AVX2, and none is shared.
#include "search/lanes/grids.hpp"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_MSC_VER)
#include <immintrin.h>

#define GRIDWRIGHT_LANES [[gnu::target("avx2"), gnu::always_inline]] inline

namespace gridwright::search::lanes {
namespace {

using Vec = Word __attribute__((vector_size(32)));
using Signed = std::int16_t __attribute__((vector_size(32)));

GRIDWRIGHT_LANES Vec all(Word word) { return Vec{} + word; }
GRIDWRIGHT_LANES Vec load(const Word* from) { return *reinterpret_cast<const Vec*>(from); }
GRIDWRIGHT_LANES void store(Word* to, Vec a) { *reinterpret_cast<Vec*>(to) = a; }
GRIDWRIGHT_LANES Vec is_zero(Vec a) { return Vec(a == 0); }
GRIDWRIGHT_LANES Vec less(Vec a, Vec b) { return Vec(Signed(a) < Signed(b)); }
GRIDWRIGHT_LANES Vec least(Vec a, Vec b) { return Vec(_mm256_min_epi16(__m256i(a), __m256i(b))); }

// Replaces each byte, which is below 16, by that entry of the table.
template <int... Table>
GRIDWRIGHT_LANES Vec look_up(Vec a) {
  const __m256i table = _mm256_setr_epi8(static_cast<char>(Table)..., static_cast<char>(Table)...);
  return Vec(_mm256_shuffle_epi8(table, __m256i(a)));
}

GRIDWRIGHT_LANES Vec low_halves(Vec a) { return a & 0x0f0f; }
GRIDWRIGHT_LANES Vec high_halves(Vec a) { return a >> 4 & 0x0f0f; }

GRIDWRIGHT_LANES Vec count_by_byte(Vec a) {
  return look_up<0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4>(low_halves(a)) +
         look_up<0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4>(high_halves(a));
}

GRIDWRIGHT_LANES Vec add_bytes(Vec a) { return a * 0x0101 >> 8; }
GRIDWRIGHT_LANES Vec count(Vec a) { return add_bytes(count_by_byte(a)); }

GRIDWRIGHT_LANES Vec total(Vec a) {
  return add_bytes(
             look_up<0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6>(low_halves(a)) +
             look_up<0, 4, 5, 9, 6, 10, 11, 15, 7, 11, 12, 16, 13, 17, 18, 22>(high_halves(a))) +
         (count_by_byte(a) >> 8 << 3);
}

GRIDWRIGHT_LANES Vec mirror(Vec a) {
  const Vec bytes = look_up<0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15>(low_halves(a))
                        << 4 |
                    look_up<0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15>(high_halves(a));
  return bytes << 8 | bytes >> 8;
}

// 0 unless the exponent is from 0 to 15.
GRIDWRIGHT_LANES Vec power_of_two(Vec exponent) {
  const Vec twice = ((exponent & 15) * 0x0101) ^ 0x0800;
  return look_up<1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0>(twice) &
         is_zero(exponent >> 4);
}

}  // namespace
}  // namespace gridwright::search::lanes

#include "search/lanes/sweep.hpp"

namespace gridwright::search::lanes {

[[gnu::target("avx2")]] static void sweep(const Program& program, Grids& grids) {
  Sweeper(program, grids, 0).run(grids);
}

Sweep sweep_avx2() { return __builtin_cpu_supports("avx2") ? sweep : nullptr; }

}  // namespace gridwright::search::lanes

#else

gridwright::search::lanes::Sweep gridwright::search::lanes::sweep_avx2() { return nullptr; }

#endif
