// The vector of all sixteen lanes. It has internal linkage, and so has every template made from
// it, so no AVX2 instruction can reach the rest of the module.
#include <immintrin.h>

#include "classic/choose.hpp"
#include "classic/sweep.hpp"

namespace gridwright::classic {
namespace {

struct Wide {
  static constexpr int kWidth = 16;
  __m256i masks;

  static Wide of(Mask mask) { return {_mm256_set1_epi16(static_cast<short>(mask))}; }
  static Wide load(const Mask* from) {
    return {_mm256_load_si256(reinterpret_cast<const __m256i*>(from))};
  }
  void store(Mask* to) const { _mm256_store_si256(reinterpret_cast<__m256i*>(to), masks); }
};

Wide operator&(Wide a, Wide b) { return {_mm256_and_si256(a.masks, b.masks)}; }
Wide operator|(Wide a, Wide b) { return {_mm256_or_si256(a.masks, b.masks)}; }
Wide operator+(Wide a, Wide b) { return {_mm256_add_epi16(a.masks, b.masks)}; }
Wide operator-(Wide a, Wide b) { return {_mm256_sub_epi16(a.masks, b.masks)}; }
Wide operator<<(Wide a, int bits) { return {_mm256_slli_epi16(a.masks, bits)}; }
Wide without(Wide a, Wide b) { return {_mm256_andnot_si256(b.masks, a.masks)}; }
Wide equal(Wide a, Wide b) { return {_mm256_cmpeq_epi16(a.masks, b.masks)}; }
Wide is_zero(Wide a) { return equal(a, Wide::of(0)); }
Wide least(Wide a, Wide b) { return {_mm256_min_epi16(a.masks, b.masks)}; }
Wide greatest(Wide a, Wide b) { return {_mm256_max_epi16(a.masks, b.masks)}; }

Wide count_digits(Wide a) {
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const Wide low{_mm256_shuffle_epi8(table, (a & Wide::of(15)).masks)};
  // The shuffle ignores bit 4 of an index, where the ninth digit lands.
  const Wide middle{_mm256_shuffle_epi8(table, _mm256_srli_epi16(a.masks, 4))};
  return low + middle + Wide{_mm256_srli_epi16(a.masks, 8)};
}

LaneSet lanes_of(Wide truths) {
  const __m128i bytes = _mm_packs_epi16(_mm256_castsi256_si128(truths.masks),
                                        _mm256_extracti128_si256(truths.masks, 1));
  return static_cast<LaneSet>(_mm_movemask_epi8(bytes));
}

}  // namespace

const Path kAvx2{"avx2", sweep<Wide>, choose<Wide>};

}  // namespace gridwright::classic
