#include "engine/dots/search/symmetry.h"

namespace puntigato::dots {

std::vector<Mirror> symmetriesOf(const Graph& graph) {
    const Lattice& lattice = graph.lattice();
    const auto [width, height] = lattice.size();
    std::vector<Mirror> mirrors;
    for (int way = 1; way < (width == height ? 8 : 4); ++way) {
        Mirror mirror{ground, closed};
        for (Box box = 0; box < lattice.boxCount(); ++box) {
            auto [x, y] = lattice.corner(box);
            x = (way & 1) != 0 ? width - x : x;
            y = (way & 2) != 0 ? height - y : y;
            mirror.push_back(jointAt(lattice.box((way & 4) != 0 ? Dot{y, x} : Dot{x, y})));
        }
        if (keyIn(mirror, graph) == graph.key())
            mirrors.push_back(std::move(mirror));
    }
    return mirrors;
}

Key keyIn(const Mirror& mirror, const Graph& graph) {
    Key key = 0;
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        key += keyOf(mirror[chain.ends[0]], mirror[chain.ends[1]], chain.length);
    }
    return key;
}

} // namespace puntigato::dots
