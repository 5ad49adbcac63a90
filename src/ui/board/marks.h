#pragma once

#include "engine/coach/dots/chains.h"

#include <QString>

class QPainter;
class QRectF;

namespace puntigato {

class BoardScene;
struct Theme;
class Tutor;

/// The value that the analysis gives to an available move, as a label on the board or in a list.
struct MoveValue {
    /// How sure and how good the value is, which decides how it is drawn. `paint` relies on this order.
    enum class Category {
        Estimated,
        BestEstimate,  ///< Not proved, but ranked first.
        KeepsControl,  ///< Its result is not proved, but the opponent will have to open the long chains.
        Proved,        ///< A proved draw or loss that is not known to be the best move.
        Winning,       ///< A proved win that is not known to be the best move.
        BestButLosing, ///< Proved to be a best move, in a lost position.
        Best,          ///< Proved to be a best move, and it wins or draws.
    };

    Move move;
    Category category;
    QString label;
    QString spoken; ///< The value in words, for screen readers and tooltips.

    /// A proved value is drawn in a capsule. The capsule is filled for the best moves, in grey if they lose,
    /// and is green for any move that wins. An estimate has no capsule, and the highest estimate is bold. A
    /// move that keeps control is bold too, in a dashed capsule. Where the label would be too small to read,
    /// a percentage drops its % sign and a word is cut to its initial.
    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;
    std::weak_ordering operator<=>(const MoveValue&) const = default;
};

/// What the coach, or an annotation, points at on a board.
struct BoardMarks {
    coach::Places places{};             ///< The squares or boxes that the advice is about.
    coach::Places lost{};               ///< Boxes that go to the opponent, or a row that was overlooked.
    std::vector<Move> suggested{};      ///< Moves that are recommended.
    std::optional<Move> mistakenMove{}; ///< The move that was a mistake.
    std::optional<coach::ChainSurvey> chains{}; ///< The chains, loops and safe lines to show.
    /// Runs of boxes that are outlined and numbered one by one. They replace the frames of `places` if there
    /// are any, and otherwise the frames of `lost`, and take that colour.
    std::vector<coach::ChainOrLoop> countedRuns{};
    std::vector<Spot> highlighted{}; ///< The spots that an annotation highlights.
    std::vector<MoveValue> values{};

    /// Marks the squares or boxes that the hint is about and, if `withMove`, the hinted move.
    static BoardMarks of(const coach::Hint& hint, bool withMove);
    /// Marks a mistaken move and the places that the coach's comment names. Empty if the comment finds no
    /// slip.
    static BoardMarks of(const coach::MoveComment& comment, Move move);
    /// Marks the tutor's warning, or as much of its hint as has been asked for.
    static BoardMarks of(const Tutor& tutor);
    bool operator==(const BoardMarks&) const = default;
};

/// One shape to paint for a `BoardMarks`. Each kind has its own outline, so colour is not needed to tell them
/// apart.
struct MarkShape {
    /// In painting order. A run is a row of boxes that are taken one after another: a chain or a loop.
    enum class Kind {
        Place,
        Offered,   ///< A box that can be taken now.
        Run,       ///< A chain of one or two boxes.
        LongChain, ///< A chain of three or more boxes.
        Loop,
        CountedRun,     ///< A run of `BoardMarks::countedRuns`, when it replaces `places`.
        CountedLostRun, ///< A run of `BoardMarks::countedRuns`, when it replaces `lost`.
        Lost,
        Number,   ///< The number of one box in a counted run.
        SafeLine, ///< A line that gives no box away.
        Suggested,
        Faulty,
        Highlighted
    };

    Kind kind;
    /// Its squares or boxes, as in `coach::Places`. For `SafeLine` and later kinds it is one `Spot`.
    std::vector<int> at;
    int number = 0; ///< The number that a `Number`, a chain or a loop shows; 0 for none.

    QRectF bounds(const BoardScene& scene) const;
    void paint(QPainter& painter, const BoardScene& scene, const Theme& theme) const;
    auto operator<=>(const MarkShape&) const = default;
};

/// Splits the marks, except for `values`, into single shapes. They are sorted, which is also the painting
/// order.
std::vector<MarkShape> shapesOf(const BoardMarks& marks);

} // namespace puntigato
