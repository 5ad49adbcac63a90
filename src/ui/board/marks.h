#pragma once

#include "engine/coach/dots/chains.h"

#include <QString>

class QPainter;
class QRectF;

namespace puntigato {

class BoardScene;
struct Theme;
class Tutor;

/// What a free move is worth.
struct MoveValue {
    enum class Standing { Estimated, Favourite, KeepsControl, Proved, Winning, LeastBad, Best };

    Move move;
    Standing standing;
    QString label;
    QString spoken;

    /// A proof is in a capsule, which is filled for the best, in grey if they lose, and green if it wins; an
    /// estimate is bare, and the highest is bold. So is a move that keeps control, in a dashed capsule. A
    /// percentage loses its sign where that would make it hard to read.
    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;
    std::weak_ordering operator<=>(const MoveValue&) const = default;
};

/// What the coach, or an annotation, points at on a board.
struct Marks {
    coach::Places places{};
    coach::Places lost{}; ///< Boxes that go to the opponent, or a row that was overlooked.
    std::vector<Move> suggested{};
    std::optional<Move> faulty{};
    std::optional<coach::Survey> chains{};
    /// Outlined and numbered, in place of their frames: as `places` if there are any, and else as lost.
    std::vector<coach::Run> counted{};
    std::vector<Spot> highlighted{};
    std::vector<MoveValue> values{};

    /// The places of the hint's idea and, if asked, its move.
    static Marks of(const coach::Hint& hint, bool withMove);
    /// What the words of a correction name. Nothing for a move with no slip.
    static Marks of(const coach::Comment& comment, Move move);
    static Marks of(const Tutor& tutor);
    bool operator==(const Marks&) const = default;
};

/// One of them. Each kind has its own outline, so none needs its colour.
struct Mark {
    enum class Kind {
        Place,
        Offered,
        Run,
        LongRun,
        Loop,
        GoodRun,
        LostRun,
        Lost,
        Number,
        SafeLine,
        Suggested,
        Faulty,
        Highlighted
    };

    Kind kind;
    std::vector<int> at; ///< Its places, or from `SafeLine` on its spot.
    int number = 0;      ///< What a `Number` or a run of chains shows; 0 for nothing.

    QRectF bounds(const BoardScene& scene) const;
    void paint(QPainter& painter, const BoardScene& scene, const Theme& theme) const;
    auto operator<=>(const Mark&) const = default;
};

/// Sorted, which is also the order to paint them in.
std::vector<Mark> eachOf(const Marks& marks);

} // namespace puntigato
