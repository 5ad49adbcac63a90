#pragma once

#include "ui/coach/note_card.h"

#include <QPushButton>

namespace puntigato {

/// "¿Por qué?" adds its detail to a note, and then offers "Comparar". It hides when it has neither.
class WhyButton : public QPushButton {
    Q_OBJECT

public:
    explicit WhyButton(QWidget* parent) : QPushButton(parent) {
        connect(this, &QPushButton::clicked, this, [this] {
            if (!hasDetailToTell())
                return emit comparisonRequested();
            m_hasTold = true;
            emit told();
        });
    }

    bool hasTold() const { return m_hasTold; }
    /// Returns the note as it is to be shown. Another detail has to be asked for again.
    Note follow(Note note, bool canCompare) {
        if (std::exchange(m_detail, note.detail) != note.detail)
            m_hasTold = false;
        setText(hasDetailToTell() ? tr("¿Por qué?") : tr("Comparar"));
        setVisible(hasDetailToTell() || canCompare);
        if (m_hasTold)
            note.body += '\n' + note.detail;
        return note;
    }

signals:
    void told();
    void comparisonRequested();

private:
    bool hasDetailToTell() const { return !m_hasTold && !m_detail.isEmpty(); }

    QString m_detail;
    bool m_hasTold = false;
};

} // namespace puntigato
