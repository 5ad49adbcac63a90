#include "ui/classroom/teacher/tournaments_tab.h"

#include "school/classroom/tournament_organiser.h"
#include "text/dates.h"
#include "text/problem.h"
#include "ui/tournament/tournament_dialog.h"
#include "ui_tournaments_tab.h"

namespace puntigato {

TournamentsTab::TournamentsTab(Classes& classes, const net::Rooms& rooms, QWidget* parent)
    : ClassTab(classes, parent), m_ui(std::make_unique<Ui::TournamentsTab>()), m_rooms(rooms) {
    m_ui->setupUi(this);
    connect(m_ui->newTournament, &QPushButton::clicked, this, &TournamentsTab::openNewTournamentDialog);
    connect(m_ui->tournaments, &QListWidget::doubleClicked, m_ui->openTournament, &QPushButton::click);
    connect(m_ui->openTournament, &QPushButton::clicked, this,
            [this] { emit tournamentRequested(QString(m_tournamentIds[m_ui->tournaments->currentRow()])); });
    connect(m_ui->removeTournament, &QPushButton::clicked, this, [&] {
        confirm(
            this,
            tr("¿Borrar este torneo, con todos sus resultados? Estará 30 días en la papelera, en «Alumnos».") +
                "\n\n" + m_ui->tournaments->currentItem()->text(),
            tr("Borrar"), [&, id = m_tournamentIds[m_ui->tournaments->currentRow()]] {
                runOrWarn(this, tr("No se pudo borrar el torneo."), [&] { classes.removeTournament(id); });
                refresh();
            });
    });
}

TournamentsTab::~TournamentsTab() = default;

void TournamentsTab::refresh() {
    m_ui->retranslateUi(this);
    std::multimap<qint64, std::pair<QString, QString>, std::greater<>> byDate;
    for (const QString& id : classes().folder().tournamentIds()) {
        try {
            const Tournament tournament = classes().folder().tournament(id);
            const QString stage =
                tournament.isOver()
                    ? tr("terminado")
                    : tr("ronda %1 de %2").arg(tournament.rounds.size()).arg(tournament.length);
            const QStringList parts{describeDateAndTime(tournament.date),
                                    GameAndBoard{tournament.game, tournament.board}.title(),
                                    titleOf(tournament.system), stage};
            byDate.insert({tournament.date.toMSecsSinceEpoch(), {id, parts.join(" · ")}});
        } catch (const Problem& problem) {
            byDate.insert({0, {id, problem.message()}});
        }
    }
    m_tournamentIds.clear();
    m_ui->tournaments->clear();
    for (const auto& [date, row] : byDate) {
        m_tournamentIds << row.first;
        m_ui->tournaments->addItem(row.second);
    }
    m_ui->tournaments->setCurrentRow(0);
    m_ui->openTournament->setEnabled(!m_tournamentIds.isEmpty());
    m_ui->removeTournament->setEnabled(!m_tournamentIds.isEmpty());
}

void TournamentsTab::openNewTournamentDialog() {
    auto* dialog = openDialog<TournamentDialog>(currentClass(), this);
    if (const net::ClassHost* room = m_rooms.hostOfCurrentClass();
        room && room->pupilsPresent().size() >= Tournament::entrantCounts.min)
        dialog->tickOnly(room->pupilsPresent());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        runOrWarn(this, tr("No se pudo crear el torneo."), [&] {
            emit tournamentRequested(TournamentOrganiser::create(
                classes(), dialog->gameAndBoard(), dialog->proposal(), dialog->presentPupilIds()));
        });
    });
}

} // namespace puntigato
