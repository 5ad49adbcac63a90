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
    /// The teacher's side of this class's room. Null unless that room is open here.
    net::ClassHost* classRoomHost() const { return rooms().hostOfCurrentClass(); }
    /// Shows which of the round's tables play over the network. It also tells each pupil in the class's room
    /// which table is theirs.
    void refreshNetworkTables();
    /// Returns the note that goes under the tables of a round that is played over the network. Both
    /// parameters are lists of table numbers. The tables in `tablesOnPaper` play without computers. At each
    /// of `tablesMissingAPlayer`, a player is not connected.
    static QString networkRoundNote(const QStringList& tablesOnPaper,
                                    const QStringList& tablesMissingAPlayer);
    void addTableRow();
    /// Sets the result of a table of the round on show. If that would stop a game in the room, it asks first.
    void enterResult(int table, Pairing::Result result);
    void askForAttendance();
    void askToExportPdf();

    std::unique_ptr<Ui::TournamentPage> m_ui;
    Settings& m_settings;
    TournamentOrganiser& m_organiser;
    TournamentGames& m_tournamentGames;
    const Tournament& m_tournament;
    int m_shownRoundIndex = 0; ///< The index, from 0, of the round that the page shows.
    QList<TableRow*> m_tableRows;
    DoubleClickGuard m_doubleClickGuard;
};

} // namespace puntigato
