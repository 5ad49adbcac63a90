#pragma once

#include "school/classroom/tournament_games.h"
#include "ui/classroom/class_page.h"
#include "ui/widgets/double_click_guard.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentPage;
}
class TableRow;

/// The page of a tournament, meant for the projector. It shows each round's tables, the standings and, once
/// the tournament is over, the podium.
class TournamentPage : public ClassPage {
    Q_OBJECT
public:
    /// The organiser must outlive the page.
    TournamentPage(TournamentOrganiser& organiser, TournamentGames& tournamentGames, Classes& classes,
                   const net::Rooms& rooms, Settings& settings, const Actions& actions, QWidget* parent);
    ~TournamentPage() override;

    GuidePlace guidePlace() const override { return GuideSection::Tournament; }

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    /// Runs an edit of the tournament. On failure the tournament is unchanged and the user is shown the
    /// reason.
    void editTournament(const std::function<void()>& edit);
    /// Shows the latest round, or the podium if the tournament is over.
    void showLatestRoundOrPodium();
    void showTables();
    /// Null unless this class's room is open.
    net::ClassHost* room() const { return rooms().hostOfCurrentClass(); }
    /// Shows which tables play over the network, and has the room tell the pupils their tables.
    void refreshNetworkTables();
    /// The note under the tables of a round that is played over the network. `onPaper` has the numbers of the
    /// tables that play without computers, and `incomplete` the numbers of the tables where a player is not
    /// connected.
    static QString networkRoundNote(const QStringList& onPaper, const QStringList& incomplete);
    void addTableRow();
    void askForAttendance();
    void print();

    std::unique_ptr<Ui::TournamentPage> m_ui;
    Settings& m_settings;
    TournamentOrganiser& m_organiser;
    TournamentGames& m_tournamentGames;
    const Tournament& m_tournament;
    int m_round = 0; ///< The index, from 0, of the round that the page shows.
    QList<TableRow*> m_rows;
    DoubleClickGuard m_doubleClickGuard;
};

} // namespace puntigato
