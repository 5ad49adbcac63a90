#pragma once

#include "engine/coach/chains.h"

class QPainter;

namespace puntigato {

class BoardScene;
struct Theme;

/// What the coach points at on a board.
struct Marks {
    coach::Places places{};
    coach::Places lost{}; ///< Boxes that go to the opponent, or a row that was overlooked.
    std::vector<Move> suggested{};
    std::optional<Move> faulty{};
    std::optional<coach::Survey> chains{};

    /// The places of the hint's idea and, if asked, its move.
    static Marks of(const coach::Hint& hint, bool withMove);
    static Marks of(const coach::Slip& slip, Move move);
    bool operator==(const Marks&) const = default;
};

/// They go under the players' own strokes. Each kind has its own outline, so none needs its colour.
void paintMarks(QPainter& painter, const BoardScene& scene, const Theme& theme);

} // namespace puntigato
