#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/move_field.h"

#include <memory>

namespace puntigato {

/// How one game appears in the window. Texts are in the current language.
struct GamePresentation {
    std::unique_ptr<BoardScene> (*makeScene)(const Setup&, const BoardStyle&);
    MoveInputMode inputMode;
    QString otherNames; ///< What else the game is called.
    QString tagline;
    QString firstMoveAdvice; ///< The banner's advice before the first move.
    QStringList rules;
    BoardSize sampleBoard; ///< With `sampleMoves`, it defines `sampleMatch`.
    std::vector<const char*> sampleMoves;
};

GamePresentation presentationOf(Game game);

/// Returns a match with a few moves played, which pictures use to illustrate the game.
Match sampleMatch(Game game);

} // namespace puntigato
