#pragma once

#include "engine/dots/neural/features.h"

namespace puntigato::dots {

/// Some rows in a row, of a sheet or of the parameters.
struct Block {
    int first = 0;
    int count = 0;

    auto in(auto& rows) const { return std::span(rows).subspan(first, count); }
};

/// Every step adds to its block `to`.
struct Step {
    enum class Operation {
        Embed,    ///< `parameters`, along the links.
        Gather,   ///< `from`, along the links.
        Spread,   ///< `from`, against the links.
        Multiply, ///< `from` × `parameters`.
        Rectify,  ///< What is positive in `from`.
    };

    Operation operation;
    Block to;
    Block from{};
    Block parameters{};
    std::span<const Link> links{};
    float factor = 1;
};

/// Works out sums of rows, and keeps its steps, so that the trainer can retrace them. For that, a block must
/// not change once it has been multiplied. Each step takes the parameters that follow the last one's.
class Sheet {
public:
    /// Keeps the memory.
    void clear();

    Block embedded(const Things& things);
    Block gathered(Block chains, const Groups& groups);
    Block multiplied(Block from);
    Block rectified(Block from);
    void addProduct(Block to, Block from);
    void spread(Block chains, Block from, const Groups& groups);

    /// Takes the steps. The features that they name must still be there.
    void run(std::span<const Row> parameters);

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
