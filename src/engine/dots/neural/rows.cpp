#include "engine/dots/neural/rows.h"

#include <algorithm>
#include <cmath>

// This file uses explicit SIMD vector types. If the compiler is left to vectorise the loops, they run 3 to 50
// times slower.
namespace puntigato::dots {
namespace {

/// Views a row as `parts` SIMD vectors of `count` floats each.
template <int count>
struct Lanes {
    // NOLINTNEXTLINE(modernize-use-using): GCC ignores the attributes of an alias in a template.
    typedef float Vector __attribute__((vector_size(count * sizeof(float)), may_alias));
    static constexpr int parts = rowWidth / count;
    /// How many rows `addTerms` computes in one pass: enough to keep the processor's multipliers busy, and
    /// few enough to fit in its registers.
    static constexpr int rowsAtOnce = count / 4;

    static Vector* of(Row& row) { return reinterpret_cast<Vector*>(row.data()); }

    static const Vector* of(const Row& row) { return reinterpret_cast<const Vector*>(row.data()); }
};

#ifdef __x86_64__
[[gnu::target("avx512f"), gnu::flatten]] void runWithAvx512(auto work) {
    work(Lanes<16>());
}

[[gnu::target("fma"), gnu::flatten]] void runWithAvx(auto work) {
    work(Lanes<8>());
}
#endif

/// Calls `work` with the widest `Lanes` that this processor supports, compiled for that instruction set.
void runWithWidestSimd(auto work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) {
        runWithAvx512(work);
        return;
    }
    if (__builtin_cpu_supports("fma")) {
        runWithAvx(work);
        return;
    }
#endif
    work(Lanes<4>());
}

/// Does the work of `addTerms` for `count` rows, starting at the row `first`.
template <typename L, int count>
void addTermsTo(std::span<Row> to, std::size_t first, std::span<const Row> terms, auto factor) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the attributes.
    typename L::Vector sums[count][L::parts] = {};
    for (std::size_t term = 0; term < terms.size(); ++term) {
#pragma GCC unroll 8
        for (int row = 0; row < count; ++row)
#pragma GCC unroll 8
            for (int part = 0; part < L::parts; ++part)
                sums[row][part] += factor(first + row, term) * L::of(terms[term])[part];
    }
#pragma GCC unroll 8
    for (int row = 0; row < count; ++row)
#pragma GCC unroll 8
        for (int part = 0; part < L::parts; ++part)
            L::of(to[first + row])[part] += sums[row][part];
}

/// Adds to each row of `to` the sum of all the terms, each multiplied by `factor(row, term)`.
void addTerms(std::span<Row> to, std::span<const Row> terms, auto factor) {
    runWithWidestSimd([=]<typename L>(L) {
        std::size_t row = 0;
        for (; row + L::rowsAtOnce <= to.size(); row += L::rowsAtOnce)
            addTermsTo<L, L::rowsAtOnce>(to, row, terms, factor);
        for (; row < to.size(); ++row)
            addTermsTo<L, 1>(to, row, terms, factor);
    });
}

template <std::uint16_t RowLink::* source, std::uint16_t RowLink::* target>
void addLinked(std::span<Row> to, std::span<const Row> from, std::span<const RowLink> links, float factor) {
    runWithWidestSimd([=]<typename L>(L) {
        for (const RowLink link : links)
            for (int part = 0; part < L::parts; ++part)
                L::of(to[link.*target])[part] += factor * L::of(from[link.*source])[part];
    });
}

} // namespace

void addProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right) {
    addTerms(to, right, [left](std::size_t row, std::size_t term) { return left[row][term]; });
}

void addTransposedProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right) {
    addTerms(to, right, [left](std::size_t row, std::size_t term) { return left[term][row]; });
}

void addAlongLinks(std::span<Row> to, std::span<const Row> from, std::span<const RowLink> links,
                   float factor) {
    addLinked<&RowLink::from, &RowLink::to>(to, from, links, factor);
}

void addAgainstLinks(std::span<Row> to, std::span<const Row> from, std::span<const RowLink> links,
                     float factor) {
    addLinked<&RowLink::to, &RowLink::from>(to, from, links, factor);
}

void addWherePositive(std::span<Row> to, std::span<const Row> from, std::span<const Row> gate) {
    runWithWidestSimd([=]<typename L>(L) {
        const typename L::Vector zero{};
        for (std::size_t row = 0; row < to.size(); ++row)
            for (int part = 0; part < L::parts; ++part)
                L::of(to[row])[part] += L::of(gate[row])[part] > zero ? L::of(from[row])[part] : zero;
    });
}

void softmax(std::span<float> logits) {
    const float highest = std::ranges::max(logits);
    float sum = 0;
    for (float& each : logits) {
        each = std::exp(each - highest);
        sum += each;
    }
    for (float& each : logits)
        each /= sum;
}

} // namespace puntigato::dots
