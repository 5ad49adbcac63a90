#pragma once

#include "engine/dots/neural/sheet.h"
#include "rules/random.h"

#include <vector>

namespace puntigato::tools {

/// Where a training starts: the network for close games at random, and the one for large boards as a copy of
/// that one once trained, with the same traits whoever has control.
std::vector<dots::Row> firstParameters(dots::NetworkKind kind, Random& random);

/// Holds the parameters, and moves them downhill: the matrices by Muon (Keller Jordan and others), which
/// steps as far in every direction, and the embeddings by Adam (Kingma and Ba).
class Optimiser {
public:
    Optimiser(dots::NetworkKind kind, std::vector<dots::Row> parameters);

    std::span<const dots::Row> parameters() const { return m_parameters; }
    void descend(std::span<const dots::Row> slopes, float rate);

private:
    const dots::Sheet& m_blueprint;
    std::vector<dots::Row> m_parameters;
    std::vector<dots::Row> m_momentum;
    std::vector<dots::Row> m_variance;
    int m_steps = 0;
};

} // namespace puntigato::tools
