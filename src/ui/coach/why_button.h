#pragma once

#include "ui/coach/note_card.h"

#include <QPushButton>

namespace puntigato {

/// The button beside a coach's note. At first it reads "¿Por qué?", and a click adds `CoachNote::detail` to
/// the note. It then reads "Comparar", and a click asks for a comparison of two moves. The button hides
/// itself when it has neither to offer.
class WhyButton : public QPushButton {
    Q_OBJECT

public:
    explicit WhyButton(QWidget* parent) : QPushButton(parent) {
        connect(this, &QPushButton::clicked, this, [this] {
            if (!hasHiddenDetail()) {
                emit comparisonRequested();
                return;
            }
            m_isDetailShown = true;
            emit detailRequested();
        });
    }

    bool isDetailShown() const { return m_isDetailShown; }
    /// Updates the button for this note, and returns the note that the caller should show. Once the user has
    /// pressed "¿Por qué?", the returned note has the detail added to its body. When a note with a different
    /// detail arrives, that detail starts hidden.
    CoachNote updateForNote(CoachNote note, bool canCompare) {
        if (std::exchange(m_detail, note.detail) != note.detail)
            m_isDetailShown = false;
        setText(hasHiddenDetail() ? tr("¿Por qué?") : tr("Comparar"));
        setVisible(hasHiddenDetail() || canCompare);
        if (m_isDetailShown)
            note.body += '\n' + note.detail;
        return note;
    }

signals:
    void detailRequested();
    void comparisonRequested();

private:
    bool hasHiddenDetail() const { return !m_isDetailShown && !m_detail.isEmpty(); }

    QString m_detail;
    bool m_isDetailShown = false;
};

} // namespace puntigato
