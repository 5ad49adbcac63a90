#pragma once

#include "people/history/game_entry.h"
#include "play/worker.h"
#include "school/classroom/class_folder.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class PupilGamesDialog;
}

/// One pupil's games, the last first.
class PupilGamesDialog : public QDialog {
    Q_OBJECT
public:
    PupilGamesDialog(const Pupil& pupil, const ClassFolder& kept, QWidget* parent);
    ~PupilGamesDialog() override;

signals:
    void chosen(const puntigato::Match& match);

private:
    void showGames(const QList<Match>& games, const QString& trouble);

    std::unique_ptr<Ui::PupilGamesDialog> m_ui;
    QList<Match> m_games;
    QList<GameEntry> m_entries;
    Worker m_worker;
};

} // namespace puntigato
