#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The network's arithmetic, in the widest vectors that the processor has. With fused multiply-add, as on any
/// x86 since 2013, the results are the same to the bit; without, they differ in rounding.
namespace puntigato::dots {

inline constexpr int rowWidth = 32;

/// All that the network holds about one thing. A matrix is `rowWidth` of them.
struct alignas(64) Row : std::array<float, rowWidth> {};

/// Joins a row of one block to a row of another.
struct Link {
    std::uint16_t from;
    std::uint16_t to;
};

/// `to` += `left` × `right`.
void addProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right);
/// The same, with `left` transposed.
void addTransposedProduct(std::span<Row> to, std::span<const Row> left, std::span<const Row> right);
/// `to` += `factor` × `from`, along the links or against them.
void addAlong(std::span<Row> to, std::span<const Row> from, std::span<const Link> links, float factor);
void addAgainst(std::span<Row> to, std::span<const Row> from, std::span<const Link> links, float factor);
/// `to` += `from`, wherever `gate` is positive.
void addWherePositive(std::span<Row> to, std::span<const Row> from, std::span<const Row> gate);

/// Turns logits into shares that add up to 1.
void softmax(std::span<float> logits);

} // namespace puntigato::dots
