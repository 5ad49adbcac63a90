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
    /// How good the value is and whether it is proved, which decides how it is drawn. Keep the enumerators in
    /// this order, since `paint` compares them with < and >=.
    enum class Category {
        Estimated,
        BestEstimate,  ///< Not proved, but ranked first.
        KeepsControl,  ///< Not proved, but the opponent will have to open the first long chain.
        Proved,        ///< A proved draw or loss that is not known to be the best move.
        Winning,       ///< A proved win that is not known to be the best move.
        BestButLosing, ///< Proved to be a best move, in a lost position.
        Best,          ///< Proved to be a best move, and it wins or draws.
    };

    Move move;
    Category category;
    QString label;
    QString inWords; ///< Used for screen readers and tooltips.

    /// Draws the label in a style that depends on `category`. A proved value is inside a rounded outline,
    /// which is green if the move wins. For a best move the outline is filled, in grey if the move loses and
    /// otherwise in green. An estimate has no outline, and the highest estimate is bold. A move that keeps
    /// control is bold too, with a dashed outline. If the label would be too small to read, a percentage
    /// drops its % sign and a word is cut to its first letter.
    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;
    std::weak_ordering operator<=>(const MoveValue&) const = default;
};

/// The *marks* of a board: everything that is drawn on it to point something out, for the coach, an
/// annotation or the analysis.
struct BoardMarks {
    coach::Places places{}; ///< The squares or boxes that the advice is about.
    /// Boxes that go to the opponent or, on a 3×3 board, the squares of a row that the player overlooked.
    coach::Places lost{};
    std::vector<Move> suggested{};
    std::optional<Move> mistakenMove{};
    std::optional<coach::ChainSurvey> chains{}; ///< The chains, loops and safe lines to show.
    /// Chains and loops whose boxes are numbered 1, 2, 3 and so on, with one outline around each chain or
    /// loop. They are drawn in place of `places`, in its colour. If `places` is empty, they are
    /// drawn in place of `lost`, in the colour of a loss.
    std::vector<coach::ChainOrLoop> countedRuns{};
    std::vector<Spot> highlighted{}; ///< The spots that an annotation highlights.
    std::vector<MoveValue> values{};

    /// Marks the squares or boxes that the hint is about and, if `withMove`, the hinted move.
    static BoardMarks of(const coach::Hint& hint, bool withMove);
    /// Marks a mistaken move, and the squares or boxes that the coach's comment names. Returns no marks if
    /// the comment finds no fault in the move (it has no `slip`).
    static BoardMarks of(const coach::MoveComment& comment, Move move);
    /// Returns the marks for the tutor's warning, if there is one. Otherwise it returns the marks for the
    /// tutor's hint, which include the move only once the user has asked to see it.
    static BoardMarks of(const Tutor& tutor);
    bool operator==(const BoardMarks&) const = default;
};

/// One of the shapes that are painted for a `BoardMarks`. Each kind of shape has its own outline, so that the
/// kinds can be told apart without colour.
struct MarkShape {
    /// The kinds are listed in painting order. A *run* is a chain or a loop.
    enum class Kind {
        AdvisedPlace, ///< A square or box that the coach's advice is about.
        OfferedBox,   ///< A box that can be taken now.
        ShortChain,   ///< A chain of one or two boxes.
        LongChain,    ///< A chain of three or more boxes.
        Loop,
        NumberedRun,     ///< A run with numbered boxes that the coach's advice is about.
        NumberedLostRun, ///< A run with numbered boxes that goes to the opponent.
        LostPlace,       ///< A square or box of `BoardMarks::lostPlaces`.
        BoxNumber,       ///< The number that is written in one box of a numbered run.
        SafeLine,        ///< A line that gives no box away.
        SuggestedMove,
        MistakenMove,
        HighlightedSpot
    };

    Kind kind;
    /// Where the shape is. For the kinds before `SafeLine`, these are indices of squares or boxes, as in
    /// `coach::Places`. For `SafeLine` and the kinds after it, this is a single `Spot`.
    std::vector<int> locations;
    /// The number that is written on the shape: a box's number for `BoxNumber`, or the length of a chain or
    /// loop. It is 0 if none is written.
    int number = 0;

    QRectF bounds(const BoardScene& scene) const;
    void paint(QPainter& painter, const BoardScene& scene, const Theme& theme) const;
    auto operator<=>(const MarkShape&) const = default;
};

/// Returns the shapes to paint for all the marks except `marks.values`. The shapes are sorted, which puts
/// them in painting order.
std::vector<MarkShape> shapesOf(const BoardMarks& marks);

} // namespace puntigato
