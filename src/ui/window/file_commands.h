#pragma once

#include "model/storage/autosaver.h"
#include "model/storage/settings.h"

class QWidget;

namespace puntigato {

/// Its title, or else "Puntito 2027-01-05.png".
QString fileNameFor(const Match& match, const QString& suffix);

/// Opening and saving, with their dialogs. A failure is explained and changes nothing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Opener = std::function<bool(const QString& path)>;

    FileCommands(QWidget& window, const Referee& referee, Autosaver& autosaver, Settings& settings,
                 Opener ofClassFiles)
        : m_window(window),
          m_referee(referee),
          m_autosaver(autosaver),
          m_settings(settings),
          m_ofClassFiles(std::move(ofClassFiles)) {}

    bool open(const QString& path);
    void askToOpen();
    void askToSave();
    /// If moves would be lost it says no, and asks; the answer may close the window after all.
    bool mayClose();

signals:
    void opened();
    /// The file was in one of the notations, and nothing has changed yet.
    void notationRead(const QString& text);

private:
    void askToRescueAndClose();

    QWidget& m_window;
    const Referee& m_referee;
    Autosaver& m_autosaver;
    Settings& m_settings;
    Opener m_ofClassFiles;
    bool m_lossAccepted = false;
};

} // namespace puntigato
