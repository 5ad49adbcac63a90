#pragma once

#include "engine/coach/core/advice.h"
#include "rules/games.h"

#include <QLabel>

namespace puntigato {

class Tutor;

/// Something that the coach says.
struct CoachNote {
    enum class Tone { Plain, Good, Bad };

    QString title{};
    QString body{};
    Tone tone = Tone::Plain;
    /// A further explanation, which is shown only after the user presses "¿Por qué?".
    QString detail{};
    QString spokenBoardMarks{}; ///< Tells a screen reader's user what is marked on the board.

    /// Makes a note that explains why `move` was a mistake. `comment.slip` must be set.
    static CoachNote of(QString title, const Table& table, const coach::MoveComment& comment, Move move);
    /// Makes a note of the tutor's warning, if there is one, and otherwise of its hint. The note names the
    /// hinted move only once the user has asked to see it.
    static CoachNote of(const Tutor& tutor);
    bool operator==(const CoachNote&) const = default;
};

/// The text of the hint button. It first offers a hint ("Pista"), and then offers to show the hinted move
/// ("Ver la jugada").
QString hintButtonText(const Tutor& tutor);

/// Shows a note as plain text, which shrinks to fit when there is little room. An empty note hides the card.
class NoteCard : public QLabel {
    Q_OBJECT

public:
    explicit NoteCard(QWidget* parent = nullptr);

    /// Returns whether the note differs from the previous one.
    bool setNote(const CoachNote& note);
    /// Whether the whole note fits in the card at a readable size.
    bool fits() const;

    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int /*width*/) const override { return -1; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Layout;

    Layout layoutForFontSize(int fontPixels) const;
    Layout fittedLayout() const;

    CoachNote m_note;
};

} // namespace puntigato
