#pragma once

#include "play/notation/export.h"
#include "ui/board/board_picture.h"
#include "ui/preferences.h"

namespace puntigato {

/// Takes what a page has on show out of the program: as text, a picture or a PDF.
class ShareCommands : public QObject {
    Q_OBJECT

public:
    ShareCommands(QWidget& dialogParent, Settings& settings, const Preferences& preferences)
        : m_dialogParent(dialogParent), m_settings(settings), m_preferences(preferences) {}

    void copy(const Exhibit& exhibit, Notation notation);
    void askToSaveImage(const Exhibit& exhibit);
    void askToSavePdf(const Exhibit& exhibit);

private:
    QWidget& m_dialogParent;
    Settings& m_settings;
    const Preferences& m_preferences;
};

} // namespace puntigato
