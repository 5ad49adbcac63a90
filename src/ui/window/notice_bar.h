#pragma once

#include "storage/games/saved_games.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace puntigato {

/// The bar where the window reports all trouble with storage: data that is not being saved, cannot be read or
/// has been repaired. It is hidden while there is nothing to report.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    /// Makes the bar report the storage errors of `saved` and of its `Store`. Call it before any other
    /// function. `saved` must exist for as long as the bar receives events.
    void connectTo(const SavedGames& saved);
    /// Sets the file of the game that the current page shows, or an empty path if there is none. It also
    /// rewrites the bar's text in the current language.
    void setCurrentGamePath(const QString& path);

private:
    void refresh();

    const SavedGames* m_savedGames = nullptr;
    QString m_currentGamePath;
    /// The store's notice that the bar shows now. If there are several notices, the bar shows one at a time.
    QString m_shownNotice;
    QLabel* m_label;
    QPushButton* m_dismissButton;
};

} // namespace puntigato
