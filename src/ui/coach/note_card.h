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
    QString detail{}; ///< Shown only after "¿Por qué?" is pressed.
    QString spoken{}; ///< Describes the marks on the board, for a screen reader.

    /// Explains a mistaken move. The comment must have a slip.
    static CoachNote of(QString title, const Table& table, const coach::MoveComment& comment, Move move);
    /// The tutor's warning, or as much of its hint as has been asked for.
    static CoachNote of(const Tutor& tutor);
    bool operator==(const CoachNote&) const = default;
};

/// The text of the button that asks for the hint's next step.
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

    /// Lays the note out with a font of this pixel size.
    Layout layoutAt(int pixels) const;
    Layout fittedLayout() const;

    CoachNote m_note;
};

} // namespace puntigato
