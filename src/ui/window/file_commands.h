#pragma once

#include "model/storage/keeper.h"
#include "ui/preferences.h"

namespace puntigato {

/// Opening, saving and exporting, with their dialogs. A failure is explained and changes nothing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, const Referee& referee, Keeper& keeper, Settings& settings,
                 const Preferences& preferences)
        : m_window(window),
          m_referee(referee),
          m_keeper(keeper),
          m_settings(settings),
          m_preferences(preferences) {}

    bool open(const QString& path);
    void askToOpen();
    void askToSave();
    void askToExport();
    /// If moves would be lost it says no, and asks; the answer may close the window after all.
    bool mayClose();

signals:
    void opened();

private:
    void askToRescueAndClose();

    QWidget& m_window;
    const Referee& m_referee;
    Keeper& m_keeper;
    Settings& m_settings;
    const Preferences& m_preferences;
    bool m_lossAccepted = false;
};

} // namespace puntigato
