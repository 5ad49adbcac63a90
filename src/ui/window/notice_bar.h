#pragma once

#include "storage/games/saved_games.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace puntigato {

/// The one place where the window tells what is not being saved, cannot be read or has been mended. It hides
/// while there is nothing to tell.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    /// It must be called first. The games must outlive the bar's last event.
    void follow(const SavedGames& saved);
    /// The file of the game on show, or empty. It also words the notices again, in the current language.
    void setPathOnShow(const QString& path);

private:
    void refresh();

    const SavedGames* m_saved = nullptr;
    QString m_pathOnShow;
    QString m_firstNotice; ///< The store's notices are shown one at a time.
    QLabel* m_text;
    QPushButton* m_dismiss;
};

} // namespace puntigato
