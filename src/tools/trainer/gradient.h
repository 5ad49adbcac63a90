#pragma once

#include "engine/dots/neural/sheet.h"
#include "tools/trainer/sample.h"

namespace puntigato::tools {

/// Cross-entropies, summed over samples.
struct Loss {
    double value = 0;
    double policy = 0;
};

/// The network's steps for any position, which say what each parameter is for.
const dots::Sheet& blueprint(dots::NetworkKind kind);

/// Adds up, over samples, how the loss changes with each parameter.
class Gradient {
public:
    explicit Gradient(dots::NetworkKind kind) : m_blueprint(blueprint(kind)) {}

    /// Starts a sum. The parameters must stay as they are until the next.
    void restart(std::span<const dots::Row> parameters);
    void add(const Sample& sample);

    std::span<const dots::Row> slopes() const { return m_slopes; }
    Loss loss() const { return m_loss; }

private:
    void retrace(const dots::Step& step);

    const dots::Sheet& m_blueprint;
    std::span<const dots::Row> m_parameters;
    std::vector<dots::Row> m_transposed; ///< The matrices among them, in their places.
    std::vector<dots::Row> m_slopes;
    dots::Sheet m_sheet;
    std::vector<dots::Row> m_errors; ///< The slope for each row of the sheet.
    Loss m_loss;
};

} // namespace puntigato::tools
