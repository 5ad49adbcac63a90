#pragma once

#include "model/play/cursor.h"
#include "model/storage/autosaver.h"
#include "ui/preferences.h"

namespace puntigato {

/// Opening, saving and exporting, with their dialogs. A failure is explained and changes nothing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, const Referee& referee, Autosaver& autosaver, Settings& settings,
                 const Preferences& preferences)
        : m_window(window),
          m_referee(referee),
          m_autosaver(autosaver),
          m_settings(settings),
          m_preferences(preferences) {}

    bool open(const QString& path);
    void askToOpen();
    void askToSave();
    void askToExport(const Cursor& shown);
    /// If moves would be lost it says no, and asks; the answer may close the window after all.
    bool mayClose();

signals:
    void opened();

private:
    void askToRescueAndClose();

    QWidget& m_window;
    const Referee& m_referee;
    Autosaver& m_autosaver;
    Settings& m_settings;
    const Preferences& m_preferences;
    bool m_lossAccepted = false;
};

} // namespace puntigato
