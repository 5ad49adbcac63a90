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
    QString firstMoveAdvice; ///< The advice that is shown above the board before the first move.
    QStringList rules;
    BoardSize sampleBoard; ///< The size of the board in the match that `makeSampleMatch` returns.
    std::vector<const char*> sampleMoves; ///< The moves of the sample match, as a user would type them.
};

GamePresentation presentationOf(Game game);

/// Returns a match with a few moves played, which pictures use to illustrate the game.
Match makeSampleMatch(Game game);

} // namespace puntigato
