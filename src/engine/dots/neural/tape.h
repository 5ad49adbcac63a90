#pragma once

#include "engine/dots/neural/features.h"

namespace puntigato::dots {

/// A range of consecutive rows, either of a tape or of the parameters.
struct Block {
    int first = 0;
    int count = 0;

    auto in(auto& rows) const { return std::span(rows).subspan(first, count); }
};

/// One operation on a tape. Every operation adds its result to the block `to`.
struct Step {
    enum class Operation {
        Embed,    ///< Adds rows of `parameters`, along the links.
        Gather,   ///< Adds rows of `from`, along the links.
        Spread,   ///< Adds rows of `from`, against the direction of the links.
        Multiply, ///< Adds the matrix product `from` × `parameters`.
        Rectify,  ///< Adds the positive numbers of `from` (a ReLU).
    };

    Operation operation;
    Block to;
    Block from{};
    Block parameters{};
    std::span<const Link> links{};
    float factor = 1;
};

/// Records the steps of a network's computation, runs them, and holds the rows that they compute. The trainer
/// goes through the steps backwards to find the gradient, so a block must not change once it has been
/// multiplied. Each step that needs parameters takes those that follow the previous step's.
class Tape {
public:
    /// Forgets the steps, and keeps the memory for reuse.
    void clear();

    // Each of these functions records one step. Those that return a block put the result in new rows, and the
    // others add it to an existing block.
    Block embedded(const Entities& entities);
    Block gathered(Block chains, const Groups& groups);
    Block multiplied(Block from);
    Block rectified(Block from);
    void addProduct(Block to, Block from);
    void spread(Block chains, Block from, const Groups& groups);

    /// Performs the recorded steps. The `Features` that they were recorded from must still exist.
    void run(std::span<const Row> parameters);

    /// How many rows of parameters the recorded steps use.
    int parameterCount() const { return m_parameterCount; }
    std::span<const Step> steps() const { return m_steps; }
    std::span<const Row> rows() const { return std::span(m_rows).first(m_rowCount); }

private:
    std::vector<Step> m_steps;
    std::vector<Row> m_rows;
    int m_rowCount = 0;
    int m_parameterCount = 0;
};

} // namespace puntigato::dots
