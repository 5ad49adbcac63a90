#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The matrix arithmetic of the network, using the widest SIMD instructions that the processor has. All
/// processors with fused multiply-add, such as any x86 since 2013, give identical results. Other processors
/// round differently.
namespace puntigato::dots {

inline constexpr int rowWidth = 32;

/// The numbers that the network holds for one entity, such as a chain. A matrix consists of `rowWidth` rows.
struct alignas(64) Row : std::array<float, rowWidth> {};

/// A pair of row indices that says which row is added to which when the network sums rows. For example, a
/// link from a chain to a joint makes the chain's row count in that joint's sum.
struct RowLink {
    std::uint16_t from;
    std::uint16_t to;
};

/// Adds the matrix product `left` × `right` to `to`.
void addProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right);
/// Like `addProduct`, but `left` is transposed before the multiplication.
void addTransposedProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right);
/// For each link, `to[link.to]` += `factor` × `from[link.from]`.
void addAlongLinks(std::span<Row> to, std::span<const Row> from, std::span<const RowLink> links,
                   float factor);
/// For each link, `to[link.from]` += `factor` × `from[link.to]`.
void addAgainstLinks(std::span<Row> to, std::span<const Row> from, std::span<const RowLink> links,
                     float factor);
/// Adds each number of `from` to the matching number of `to`, but only if the matching number of `gate` is
/// positive.
void addWherePositive(std::span<Row> to, std::span<const Row> from, std::span<const Row> gate);

/// Turns logits into probabilities that add up to 1, in place.
void softmax(std::span<float> logits);

} // namespace puntigato::dots
