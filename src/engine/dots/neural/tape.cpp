#include "engine/dots/neural/tape.h"

#include <utility>

namespace puntigato::dots {
namespace {

using enum TapeStep::Operation;

/// Returns the range of the next `count` unused rows. `usedRowCount` is the number of rows in use, and is
/// increased by `count`.
RowRange reserveRows(int& usedRowCount, int count) {
    return {std::exchange(usedRowCount, usedRowCount + count), count};
}

} // namespace

void ComputationTape::clear() {
    m_steps.clear();
    m_rowCount = 0;
    m_parameterCount = 0;
}

RowRange ComputationTape::recordEmbed(const EntityFeatures& entities) {
    const RowRange to = reserveRows(m_rowCount, entities.count);
    m_steps.push_back({Embed, to, {}, reserveRows(m_parameterCount, entities.traitCount), entities.traits});
    return to;
}

RowRange ComputationTape::recordGather(RowRange chains, const GroupFeatures& groups) {
    const RowRange to = reserveRows(m_rowCount, groups.count);
    m_steps.push_back({Gather, to, chains, {}, groups.members, groups.memberWeight});
    return to;
}

RowRange ComputationTape::recordMultiply(RowRange from) {
    const RowRange to = reserveRows(m_rowCount, from.count);
    recordAddProduct(to, from);
    return to;
}

RowRange ComputationTape::recordRectify(RowRange from) {
    const RowRange to = reserveRows(m_rowCount, from.count);
    m_steps.push_back({Rectify, to, from});
    return to;
}

void ComputationTape::recordAddProduct(RowRange to, RowRange from) {
    m_steps.push_back({Multiply, to, from, reserveRows(m_parameterCount, rowWidth)});
}

void ComputationTape::recordSpread(RowRange chains, RowRange from, const GroupFeatures& groups) {
    m_steps.push_back({Spread, chains, from, {}, groups.members});
}

void ComputationTape::run(std::span<const Row> parameters) {
    m_rows.resize(std::max<std::size_t>(m_rows.size(), m_rowCount));
    // The first row that has not been zeroed. A range of rows is zeroed just before its first use, which also
    // brings it into the cache.
    int firstUnzeroedRow = 0;
    for (const TapeStep& step : m_steps) {
        const std::span<Row> to = step.to.sliceOf(m_rows);
        const std::span<Row> from = step.from.sliceOf(m_rows);
        if (step.to.first == firstUnzeroedRow)
            std::ranges::fill(to, Row{});
        firstUnzeroedRow = std::max(firstUnzeroedRow, step.to.first + step.to.count);
        switch (step.operation) {
        case Embed:
            addAlongLinks(to, step.parameters.sliceOf(parameters), step.links, step.linkWeight);
            break;
        case Gather: addAlongLinks(to, from, step.links, step.linkWeight); break;
        case Spread: addAgainstLinks(to, from, step.links, step.linkWeight); break;
        case Multiply: dots::addProduct(to, from, step.parameters.sliceOf(parameters)); break;
        case Rectify: addWherePositive(to, from, from); break;
        }
    }
}

} // namespace puntigato::dots
