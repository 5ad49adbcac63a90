#pragma once

#include "engine/coach/chains.h"

class QPainter;
class QRectF;

namespace puntigato {

class BoardScene;
struct Theme;
class Tutor;

/// What the coach points at on a board.
struct Marks {
    coach::Places places{};
    coach::Places lost{}; ///< Boxes that go to the opponent, or a row that was overlooked.
    std::vector<Move> suggested{};
    std::optional<Move> faulty{};
    std::optional<coach::Survey> chains{};
    coach::Places undecided{}; ///< Where the count of long chains is still open.

    /// The places of the hint's idea and, if asked, its move.
    static Marks of(const coach::Hint& hint, bool withMove);
    static Marks of(const coach::Slip& slip, Move move);
    static Marks of(const Tutor& tutor);
    bool operator==(const Marks&) const = default;
};

/// One of them. Each kind has its own outline, so none needs its colour.
struct Mark {
    enum class Kind { Place, Lost, Undecided, Offered, Run, LongRun, Loop, SafeLine, Suggested, Faulty };

    Kind kind;
    std::vector<int> at; ///< Its places, or for the last three kinds its move.

    QRectF bounds(const BoardScene& scene) const;
    void paint(QPainter& painter, const BoardScene& scene, const Theme& theme) const;
    auto operator<=>(const Mark&) const = default;
};

/// Sorted, which is also the order to paint them in.
std::vector<Mark> eachOf(const Marks& marks);

} // namespace puntigato
