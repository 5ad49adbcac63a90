#include "engine/dots/equivalent_lines.h"

#include "engine/dots/graph.h"
#include "rules/dots/symmetry.h"

#include <map>
#include <tuple>

namespace puntigato::dots {
namespace {

/// Finds the symmetries of the board that map free lines onto free lines. For each, returns a table that
/// gives every line's mirrored or turned counterpart.
std::vector<std::vector<Move>> lineMapsOfSymmetries(const DotsPosition& position) {
    const Lattice& lattice = position.lattice();
    std::vector<std::vector<Move>> images;
    for (const Symmetry symmetry : Symmetry::allOf(lattice.size())) {
        std::vector<Move> image;
        image.reserve(lattice.lineCount());
        for (Move line = 0; line < lattice.lineCount(); ++line)
            image.push_back(symmetry.imageOf(line, lattice));
        if (std::ranges::none_of(position.legalMoves(),
                                 [&](Move line) { return position.lineOwner(image[line]).has_value(); }))
            images.push_back(std::move(image));
    }
    return images;
}

} // namespace

std::vector<std::vector<Move>> groupEquivalentLines(const DotsPosition& position) {
    const auto images = lineMapsOfSymmetries(position);
    const FreeLines before(position);
    std::vector<std::vector<Move>> groups;
    std::map<std::tuple<int, int, int, Key>, std::size_t> groupIndices;
    for (const Move line : position.legalMoves()) {
        Move first = line;
        for (const std::vector<Move>& image : images)
            first = std::min(first, image[line]);
        const auto closed = static_cast<int>(std::ranges::count_if(
            position.lattice().boxesBeside(first), [&](Box box) { return before.freeSides(box) == 1; }));
        FreeLines lines = before;
        lines.draw(first);
        const Offer offer = takeOffer(lines);
        const auto [entry, isNew] = groupIndices.try_emplace(
            {closed, offer.sureBoxes, offer.choice ? offer.choice->boxes : 0, Graph(lines).key()},
            groups.size());
        if (isNew)
            groups.emplace_back();
        groups[entry->second].push_back(line);
    }
    return groups;
}

} // namespace puntigato::dots
