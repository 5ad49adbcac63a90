#pragma once

#include "engine/coach/core/advice.h"
#include "rules/games.h"

#include <QLabel>

namespace puntigato {

class Tutor;

/// Something that the coach says.
struct Note {
    enum class Tone { Plain, Good, Bad };

    QString title{};
    QString body{};
    Tone tone = Tone::Plain;
    QString detail{}; ///< For "¿Por qué?".
    QString spoken{}; ///< What the board points at, for a screen reader.

    /// For a move with a slip.
    static Note of(QString title, const Table& table, const coach::Comment& comment, Move move);
    /// The warning, or as much of the hint as has been asked for.
    static Note of(const Tutor& tutor);
    bool operator==(const Note&) const = default;
};

/// The text of the button that asks for the hint's next step.
QString nextStepOf(const Tutor& tutor);

/// A note as plain text, which shrinks to fit when there is little room. An empty one hides the card.
class NoteCard : public QLabel {
    Q_OBJECT

public:
    explicit NoteCard(QWidget* parent = nullptr);

    /// Returns whether it is a new one.
    bool setNote(const Note& note);
    /// Whether all of it can be seen at a size that can be read.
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

    Layout layoutAt(int pixels) const;
    Layout fittedLayout() const;

    Note m_note;
};

} // namespace puntigato
