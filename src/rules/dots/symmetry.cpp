#include "rules/dots/symmetry.h"

namespace puntigato::dots {

BoardSize uprightSize(BoardSize size) {
    return size.width > size.height ? BoardSize{size.height, size.width} : size;
}

std::vector<Symmetry> Symmetry::allOf(BoardSize size) {
    std::vector<Symmetry> all;
    for (const bool transposes : {false, true})
        for (const bool mirrorsY : {false, true})
            for (const bool mirrorsX : {false, true})
                if (!transposes || size.width == size.height)
                    all.push_back({mirrorsX, mirrorsY, transposes});
    return all;
}

std::vector<Symmetry> Symmetry::allToUpright(BoardSize size) {
    std::vector<Symmetry> all = allOf(size);
    for (Symmetry& symmetry : all)
        symmetry.transposes = symmetry.transposes || size != uprightSize(size);
    return all;
}

Dot Symmetry::imageOf(Dot dot, BoardSize size) const {
    const Dot mirrored{mirrorsX ? size.width + 1 - dot.x : dot.x, mirrorsY ? size.height + 1 - dot.y : dot.y};
    return transposes ? Dot{mirrored.y, mirrored.x} : mirrored;
}

Move Symmetry::imageOf(Move line, const Lattice& lattice) const {
    const BoardSize size = lattice.size();
    const Line ends = lattice.line(line);
    return Lattice(transposes ? BoardSize{size.height, size.width} : size)
        .between(imageOf(ends.from, size), imageOf(ends.to(), size));
}

} // namespace puntigato::dots
