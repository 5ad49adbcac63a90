#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The network's arithmetic, in the widest vectors that the processor has. With fused multiply-add, as on any
/// x86 since 2013, the results are the same to the bit; without, they differ in rounding.
namespace puntigato::dots {

inline constexpr int rowWidth = 32;

/// The numbers that the network holds for one entity, such as a chain. A matrix consists of `rowWidth` rows.
struct alignas(64) Row : std::array<float, rowWidth> {};

/// Connects a row of one block of rows to a row of another, by their indices within the blocks.
struct Link {
    std::uint16_t from;
    std::uint16_t to;
};

/// `to` += `left` × `right`.
void addProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right);
/// `to` += the transpose of `left` × `right`.
void addTransposedProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right);
/// For each link, `to[link.to]` += `factor` × `from[link.from]`.
void addAlong(std::span<Row> to, std::span<const Row> from, std::span<const Link> links, float factor);
/// For each link, `to[link.from]` += `factor` × `from[link.to]`.
void addAgainst(std::span<Row> to, std::span<const Row> from, std::span<const Link> links, float factor);
/// `to` += `from`, wherever `gate` is positive.
void addWherePositive(std::span<Row> to, std::span<const Row> from, std::span<const Row> gate);

/// Turns logits into probabilities that add up to 1, in place.
void softmax(std::span<float> logits);

} // namespace puntigato::dots
