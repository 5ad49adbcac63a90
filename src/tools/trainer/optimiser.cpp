#include "tools/trainer/optimiser.h"

#include "engine/dots/neural/trained.h"
#include "tools/trainer/gradient.h"

#include <cmath>

namespace puntigato::tools {
namespace {

using namespace dots;
using Matrix = std::array<Row, rowWidth>;

constexpr float momentumKeptPerStep = 0.9F;
constexpr float varianceKeptPerStep = 0.99F;
constexpr float weightDecay = 0.02F;

/// Calls `work(row, column)` for every number in the rows of `block`.
void forEachCell(RowRange block, auto work) {
    for (int row = block.first; row < block.first + block.count; ++row)
        for (int column = 0; column < rowWidth; ++column)
            work(row, column);
}

/// Returns an almost orthogonal version of the matrix, in which every singular value is close to 1. This is
/// the Newton-Schulz iteration of the Muon optimiser, which is also the source of the three coefficients.
Matrix orthogonalised(Matrix matrix) {
    constexpr RowRange whole{0, rowWidth};
    float squares = 1e-20F;
    forEachCell(whole, [&](int row, int column) { squares += matrix[row][column] * matrix[row][column]; });
    forEachCell(whole, [&, size = std::sqrt(squares)](int row, int column) { matrix[row][column] /= size; });
    for (int round = 0; round < 5; ++round) {
        Matrix gram{};
        addTransposedProduct(gram, matrix, matrix);
        Matrix factor{};
        addProduct(factor, gram, gram);
        forEachCell(whole, [&](int row, int column) {
            factor[row][column] = 2.0315F * factor[row][column] - 4.775F * gram[row][column];
        });
        for (int row = 0; row < rowWidth; ++row)
            factor[row][row] += 3.4445F;
        Matrix next{};
        addProduct(next, matrix, factor);
        matrix = next;
    }
    return matrix;
}

std::vector<Row> randomParameters(const ComputationTape& tape, Random& random) {
    std::vector<Row> parameters(tape.parameterCount());
    for (const TapeStep& step : tape.steps()) {
        const float maxInitialValue = step.operation == TapeStep::Operation::Embed ? 0.5F : 0.15F;
        forEachCell(step.parameters, [&](int row, int column) {
            parameters[row][column] = maxInitialValue * static_cast<float>(random.below(2001) - 1000) / 1000;
        });
    }
    return parameters;
}

} // namespace

std::vector<Row> initialParameters(NetworkKind kind, Random& random) {
    if (kind == NetworkKind::CloseGames)
        return randomParameters(referenceTape(kind), random);
    const std::span<const Row> trained = trainedParameters(NetworkKind::CloseGames);
    std::vector<Row> parameters;
    for (auto model = referenceTape(NetworkKind::CloseGames).steps().begin();
         const TapeStep& step : referenceTape(kind).steps()) {
        const RowRange known = model++->parameters;
        for (int row = 0; row < step.parameters.count; ++row)
            parameters.push_back(known.sliceOf(trained)[row % known.count]);
    }
    return parameters;
}

Optimiser::Optimiser(NetworkKind kind, std::vector<Row> parameters)
    : m_referenceTape(referenceTape(kind)),
      m_parameters(std::move(parameters)),
      m_momentum(m_parameters.size()),
      m_variance(m_parameters.size()) {}

void Optimiser::takeStep(std::span<const Row> derivatives, float learningRate) {
    const float biasCorrection = 1 - std::pow(varianceKeptPerStep, static_cast<float>(++m_stepsTaken));
    forEachCell({0, static_cast<int>(derivatives.size())}, [&](int row, int column) {
        m_momentum[row][column] +=
            (1 - momentumKeptPerStep) * (derivatives[row][column] - m_momentum[row][column]);
        m_parameters[row][column] *= 1 - learningRate * weightDecay;
    });
    for (const TapeStep& step : m_referenceTape.steps()) {
        if (step.operation == TapeStep::Operation::Multiply) {
            Matrix direction;
            std::ranges::copy(step.parameters.sliceOf(m_momentum), direction.begin());
            direction = orthogonalised(direction);
            forEachCell(step.parameters, [&](int row, int column) {
                m_parameters[row][column] -= learningRate * direction[row - step.parameters.first][column];
            });
            continue;
        }
        forEachCell(step.parameters, [&](int row, int column) {
            float& variance = m_variance[row][column];
            variance +=
                (1 - varianceKeptPerStep) * (derivatives[row][column] * derivatives[row][column] - variance);
            m_parameters[row][column] -=
                learningRate * m_momentum[row][column] / (std::sqrt(variance / biasCorrection) + 1e-6F);
        });
    }
}

} // namespace puntigato::tools
