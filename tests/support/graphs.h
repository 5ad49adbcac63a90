#pragma once

#include "engine/dots/graph.h"

namespace puntigato::test {

/// The graph of what is left of a position of Puntito once the boxes on offer are taken.
inline dots::Graph restOf(const Position& position) {
    dots::FreeLines lines(position.as<DotsPosition>());
    takeOffer(lines);
    return dots::Graph(lines);
}

} // namespace puntigato::test
