#pragma once

#include "ui/coach/note_card.h"

#include <QPushButton>

namespace puntigato {

/// A button that first reads "¿Por qué?" and adds a note's detail to its text, and then reads "Comparar". It
/// hides itself when there is neither a detail to add nor a comparison to offer.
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
    /// Updates the button for this note, and returns the note to show, which includes the detail once that
    /// has been asked for. A different detail must be asked for again.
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
