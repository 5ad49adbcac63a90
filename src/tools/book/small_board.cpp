#include "tools/book/small_board.h"

#include "rules/dots/symmetry.h"

#include <algorithm>
#include <bit>
#include <set>

namespace puntigato::tools {

using namespace dots;

namespace {

bool isOnBorder(Move line, const Lattice& lattice) {
    return std::ranges::count(lattice.boxesBeside(line), outside) > 0;
}

/// Decides which line each bit of a `LineSet` stands for, from the lowest bit up. The inner lines come first,
/// and those that are mirror images or rotations of each other get neighbouring bits. Positions that are
/// close together in a `ValueBlock` then stay close when the board is mirrored. The border lines follow box
/// by box, so that the two border lines of a corner box also get neighbouring bits.
std::vector<Move> linesInBitOrder(const Lattice& lattice) {
    std::vector<std::tuple<bool, std::size_t, int, Move>> keys;
    for (Move line = 0; line < lattice.lineCount(); ++line) {
        std::set<Move> images;
        for (const Symmetry symmetry : Symmetry::allOf(lattice.size()))
            images.insert(symmetry.imageOf(line, lattice));
        if (isOnBorder(line, lattice))
            keys.emplace_back(true, 0, std::ranges::max(lattice.boxesBeside(line)), line);
        else
            keys.emplace_back(false, images.size(), *images.begin(), line);
    }
    std::ranges::sort(keys);
    std::vector<Move> lines(keys.size());
    std::ranges::transform(keys, lines.begin(), [](const auto& key) { return std::get<3>(key); });
    return lines;
}

} // namespace

SmallBoard::SmallBoard(BoardSize size) : m_lattice(size), m_lineOfBit(linesInBitOrder(m_lattice)) {
    for (const Move line : m_lineOfBit)
        m_innerLineCount += isOnBorder(line, m_lattice) ? 0 : 1;
    for (Box box = 0; box < m_lattice.boxCount(); ++box) {
        LineSet& sides = m_sidesOfEachBox.emplace_back();
        for (const Move side : m_lattice.sides(box))
            sides |= bitOf(side);
        if (std::popcount(sides & ~innerLines()) == 2)
            m_higherBitOfEachCorner |= std::bit_floor(sides);
    }
    for (const Symmetry symmetry : Symmetry::allOf(size)) {
        ByteImages& images = m_byteImagesBySymmetry.emplace_back();
        for (int bit = 0; bit < lineCount(); ++bit) {
            const LineSet image = bitOf(symmetry.imageOf(m_lineOfBit[bit], m_lattice));
            for (int byte = 0; byte < 256; ++byte)
                images[bit / 8][byte] |= (byte >> bit % 8 & 1) != 0 ? image : 0;
        }
    }
}

FreeLines SmallBoard::freeLinesOf(LineSet drawn) const {
    FreeLines lines(DotsPosition(m_lattice.size(), 2, 0));
    for (; drawn != 0; drawn &= drawn - 1)
        lines.draw(m_lineOfBit[std::countr_zero(drawn)]);
    return lines;
}

LineSet SmallBoard::imageOf(LineSet drawn, int symmetry) const {
    LineSet image = 0;
    for (const auto& ofByte : m_byteImagesBySymmetry[symmetry]) {
        image |= ofByte[drawn & 255];
        drawn >>= 8;
    }
    const LineSet lone = image & m_higherBitOfEachCorner & ~(image << 1);
    return image ^ lone ^ lone >> 1;
}

LineSet SmallBoard::canonical(LineSet drawn) const {
    LineSet lowestImage = allLines();
    for (int symmetry = 0; symmetry < symmetryCount(); ++symmetry)
        lowestImage = std::min(lowestImage, imageOf(drawn, symmetry));
    return lowestImage;
}

LineSet SmallBoard::bitOf(Move line) const {
    return LineSet{1} << (std::ranges::find(m_lineOfBit, line) - m_lineOfBit.begin());
}

} // namespace puntigato::tools
