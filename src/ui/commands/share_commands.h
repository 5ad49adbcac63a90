#pragma once

#include "play/notation/export.h"
#include "ui/board/board_picture.h"
#include "ui/preferences.h"

namespace puntigato {

/// The window's commands that export the board of a page: to the clipboard as text, or to a file as a picture
/// or a PDF.
class ShareCommands : public QObject {
    Q_OBJECT

public:
    ShareCommands(QWidget& dialogParent, Settings& settings, const Preferences& preferences)
        : m_dialogParent(dialogParent), m_settings(settings), m_preferences(preferences) {}

    void copyToClipboard(const Exhibit& exhibit, Notation notation);
    void askToSaveImage(const Exhibit& exhibit);
    void askToSavePdf(const Exhibit& exhibit);

private:
    QWidget& m_dialogParent;
    Settings& m_settings;
    const Preferences& m_preferences;
};

} // namespace puntigato
