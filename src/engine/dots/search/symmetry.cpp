#include "engine/dots/search/symmetry.h"

namespace puntigato::dots {

std::vector<Symmetry> symmetriesOf(const Graph& graph) {
    const Lattice& lattice = graph.lattice();
    const auto [width, height] = lattice.size();
    std::vector<Symmetry> symmetries;
    for (int way = 1; way < (width == height ? 8 : 4); ++way) {
        Symmetry symmetry{outsideJoint, closed};
        for (Box box = 0; box < lattice.boxCount(); ++box) {
            auto [x, y] = lattice.corner(box);
            x = (way & 1) != 0 ? width - x : x;
            y = (way & 2) != 0 ? height - y : y;
            symmetry.push_back(jointAt(lattice.box((way & 4) != 0 ? Dot{y, x} : Dot{x, y})));
        }
        if (keyIn(symmetry, graph) == graph.key())
            symmetries.push_back(std::move(symmetry));
    }
    return symmetries;
}

Key keyIn(const Symmetry& symmetry, const Graph& graph) {
    Key key = 0;
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        key += keyOf(symmetry[chain.ends[0]], symmetry[chain.ends[1]], chain.length);
    }
    return key;
}

} // namespace puntigato::dots
