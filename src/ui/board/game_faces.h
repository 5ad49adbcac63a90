#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/move_field.h"

#include <memory>

namespace puntigato {

/// How one game appears in the window. Texts are in the current language.
struct GameFace {
    std::unique_ptr<BoardScene> (*makeScene)(const Setup&, const Look&);
    Typing typing;
    QString otherNames;
    QString tagline;
    QString firstHint;
    QStringList rules;
    BoardSize sampleBoard;
    std::vector<const char*> sampleMoves;
};

GameFace faceOf(Game game);

/// The few moves that illustrate a game.
Match sampleMatch(Game game);

} // namespace puntigato
