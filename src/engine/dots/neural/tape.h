#pragma once

#include "engine/dots/neural/features.h"

namespace puntigato::dots {

/// A range of consecutive rows of numbers, either among a `ComputationTape`'s results or among the network's
/// parameters.
struct RowRange {
    int first = 0;
    int count = 0;

    auto sliceOf(auto& rows) const { return std::span(rows).subspan(first, count); }
};

/// One step of the network's computation. Every step adds its result to the rows `to`.
struct TapeStep {
    enum class Operation {
        /// Gives each entity the sum of the learned rows of its traits, which are in `parameters`.
        Embed,
        /// Gives each group (a joint, a cycle or the board) the sum of the rows of its chains.
        Gather,
        /// The reverse of `Gather`: adds each group's row to the rows of its chains.
        Spread,
        Multiply, ///< Adds the matrix product `from` × `parameters`.
        Rectify,  ///< Adds the positive numbers of `from` (a ReLU).
    };

    Operation operation;
    RowRange to;
    RowRange from{};
    RowRange parameters{};
    /// For `Embed`, `Gather` and `Spread`: which traits or chains belong to which entities.
    std::span<const RowLink> links{};
    float linkWeight = 1; ///< Each row that is added along a link is first multiplied by this.
};

/// A tape is the list of the steps of one evaluation of the network. This class records the steps, runs them,
/// and holds the rows of numbers that they compute.
///
/// The trainer goes through the steps backwards to find the gradient, so rows must not change once a
/// multiplication has read them. Each step that needs parameters takes the ones that follow the previous
/// step's.
class ComputationTape {
public:
    /// Forgets the steps, and keeps the memory for reuse.
    void clear();

    // Each `record` function appends one step. A function that returns a `RowRange` puts the step's result in
    // those new rows. The others add the result to the rows of their first argument.
    RowRange recordEmbed(const EntityFeatures& entities);
    RowRange recordGather(RowRange chains, const GroupFeatures& groups);
    RowRange recordMultiply(RowRange from);
    RowRange recordRectify(RowRange from);
    void recordAddProduct(RowRange to, RowRange from);
    void recordSpread(RowRange chains, RowRange from, const GroupFeatures& groups);

    /// Performs the recorded steps. The `Features` that they were recorded from must still exist.
    void run(std::span<const Row> parameters);

    /// How many rows of parameters the recorded steps use.
    int parameterCount() const { return m_parameterCount; }
    std::span<const TapeStep> steps() const { return m_steps; }
    std::span<const Row> rows() const { return std::span(m_rows).first(m_rowCount); }

private:
    std::vector<TapeStep> m_steps;
    std::vector<Row> m_rows;
    int m_rowCount = 0;
    int m_parameterCount = 0;
};

} // namespace puntigato::dots
