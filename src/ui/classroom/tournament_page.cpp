#include "ui/classroom/tournament_page.h"

#include "text/lists.h"
#include "text/problem.h"
#include "ui/access/announce.h"
#include "ui/sheets/paper.h"
#include "ui/sheets/tournament_sheets.h"
#include "ui/theme/theme.h"
#include "ui/tournament/table_row.h"
#include "ui/tournament/tournament_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_tournament_page.h"

#include <QShowEvent>

namespace puntigato {

TournamentPage::TournamentPage(TournamentOrganiser& organiser, TournamentGames& tournamentGames,
                               Classes& classes, const net::Rooms& rooms, Settings& settings,
                               const Actions& actions, QWidget* parent)
    : ClassPage(classes, rooms, actions, parent),
      m_ui(std::make_unique<Ui::TournamentPage>()),
      m_settings(settings),
      m_organiser(organiser),
      m_tournamentGames(tournamentGames),
      m_tournament(organiser.tournament()) {
    m_ui->setupUi(this);
    m_ui->tablesNote->setWordWrap(true);
    m_ui->round->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_doubleClickGuard.blockDoubleClicks(*m_ui->nextRound);
    bindButton(m_ui->back, actions.back);
    connect(&organiser, &TournamentOrganiser::changed, this, &TournamentPage::refreshIfVisible);
    connect(&organiser, &TournamentOrganiser::ended, this, [this] {
        // Do not jump to the podium while the teacher is correcting an earlier round.
        if (m_shownRoundIndex + 1 == m_tournament.rounds.size()) {
            showLatestRoundOrPodium();
            emit soundRequested(Sound::Win);
        }
    });
    connect(m_ui->attendance, &QPushButton::clicked, this, &TournamentPage::askForAttendance);
    connect(m_ui->wholeTable, &QCheckBox::clicked, this, &TournamentPage::refresh);
    connect(m_ui->print, &QPushButton::clicked, this, &TournamentPage::askToExportPdf);
    connect(m_ui->round, &QComboBox::activated, this, [this](int round) {
        m_shownRoundIndex = round;
        refresh();
    });
    const auto slotFor = [this](void (TournamentOrganiser::*step)()) {
        return [this, step] {
            editTournament([&] { (m_organiser.*step)(); });
            showLatestRoundOrPodium();
        };
    };
    connect(m_ui->pairAgain, &QPushButton::clicked, this,
            [this, pair = slotFor(&TournamentOrganiser::pairAgain)] {
                if (m_organiser.hasGamesInLastRound())
                    confirm(this,
                            tr("Hay partidas empezadas en esta ronda, y no contarán. ¿Emparejar de nuevo?"),
                            tr("Emparejar"), pair);
                else
                    pair();
            });
    connect(m_ui->nextRound, &QPushButton::clicked, this,
            [this, pair = slotFor(&TournamentOrganiser::pairNextRound)] {
                if (m_tournament.isOver())
                    confirm(this, tr("El torneo ya terminó. ¿Añadirle una ronda?"), tr("Añadir"), pair);
                else
                    pair();
            });
    connect(&rooms, &net::Rooms::changed, this, [this] {
        if (isVisible() && this->classes().current())
            refreshNetworkTables();
    });
    connect(&rooms, &net::Rooms::resultsChanged, this, [this] {
        if (isVisible())
            m_organiser.reload();
    });
    connect(m_ui->startRound, &QPushButton::clicked, this, [this] {
        runOrWarn(this, tr("No se pudo empezar la ronda."),
                  [this] { classRoomHost()->tournaments().startRound(m_tournament.id); });
    });
    connect(m_ui->endNow, &QPushButton::clicked, this, [this, slotFor] {
        confirm(this, tr("¿Terminar ya el torneo? Las mesas sin resultado no contarán."), tr("Terminar"),
                slotFor(&TournamentOrganiser::endNow));
    });
}

TournamentPage::~TournamentPage() = default;

void TournamentPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    m_organiser.reload();
    showLatestRoundOrPodium();
}

void TournamentPage::refresh() {
    m_ui->retranslateUi(this);
    const Tournament& tournament = m_tournament;
    const bool isOver = tournament.isOver();
    const auto rounds = static_cast<int>(tournament.rounds.size());
    m_shownRoundIndex = std::min(m_shownRoundIndex, rounds - 1);
    m_ui->headline->setText(isOver ? tr("¡Terminó el torneo!")
                                   : tr("Ronda %1 de %2").arg(rounds).arg(tournament.length));
    m_ui->print->setText(isOver ? tr("Diplomas…") : tr("Imprimir la ronda…"));
    m_ui->round->clear();
    for (int round = 1; round <= rounds; ++round)
        m_ui->round->addItem(tr("Ronda %1").arg(round));
    m_ui->round->setCurrentIndex(m_shownRoundIndex);
    m_ui->round->setVisible(rounds > 1);
    const QList<Placing> placings = placingsOf(tournament);
    m_ui->standings->setPlacings(m_ui->wholeTable->isChecked() ? placings : placingsShownToClass(placings),
                                 currentClass());
    m_ui->podium->setPlacings(placingsShownToClass(placings), currentClass());
    m_ui->tieBreaks->setText(explainPlacings(tournament.system));
    m_ui->tabs->setTabVisible(m_ui->tabs->indexOf(m_ui->podiumTab), isOver);

    const auto missing =
        static_cast<int>(std::ranges::count_if(tournament.rounds.last().pairings, &Pairing::isPending));
    const QString ifNoneMissing = isOver ? tr("Jugar una ronda más") : tr("Siguiente ronda");
    m_ui->nextRound->setText(missing > 0 ? tr("Falta(n) %n resultado(s)", nullptr, missing) : ifNoneMissing);
    m_ui->nextRound->setEnabled(missing == 0);
    setStyleRole(*m_ui->nextRound, isOver ? "" : "primary");
    setStyleRole(*m_ui->print, isOver ? "primary" : "");
    m_ui->pairAgain->setEnabled(!tournament.rounds.last().hasBegun());
    m_ui->pairAgain->setVisible(!isOver);
    m_ui->endNow->setVisible(!isOver);
    showTables();
    refreshNetworkTables();
}

void TournamentPage::refreshNetworkTables() {
    if (classRoomHost() && !m_tournament.isOver())
        classRoomHost()->tournaments().announce(m_tournament.id);
    const QList<Pairing> playable =
        classRoomHost() ? classRoomHost()->tournaments().playablePairings(m_tournament) : QList<Pairing>();
    m_ui->startRound->setText(tr("Empezar %n mesa(s) en red", nullptr, static_cast<int>(playable.size())));
    m_ui->startRound->setVisible(!playable.isEmpty());
    QStringList tablesOnPaper;
    QStringList tablesMissingAPlayer;
    bool isAnyOnline = false;
    for (int index = 0; const Pairing& pairing : m_tournament.rounds.value(m_shownRoundIndex).pairings) {
        const bool isHosted = classRoomHost() && classRoomHost()->tournaments().isHosting(pairing);
        m_tableRows[index++]->setPlayedOverNetwork(isHosted);
        if (isHosted && !classRoomHost()->tournaments().pupilsMissingAt(pairing.table).isEmpty())
            tablesMissingAPlayer << QString::number(pairing.table);
        if (isHosted || playable.contains(pairing))
            isAnyOnline = true;
        else if (pairing.isPending())
            tablesOnPaper << QString::number(pairing.table);
    }
    const QString offline =
        m_shownRoundIndex + 1 < m_tournament.rounds.size()
            ? tr("Al corregir una ronda pasada cambian los puntos, pero no las mesas.")
            : tr("Empieza quien está a la izquierda. Pulsa a quien gane, o «=» si empatan.");
    const QString whyNotOnline = classRoomHost() ? tr("Para jugar en red, los dos deben estar sentados.")
                                                 : tr("Para jugar en red, abre la sala en «Hoy».");
    m_ui->tablesNote->setText(
        isAnyOnline ? networkRoundNote(tablesOnPaper, tablesMissingAPlayer)
                    : joinSentences({offline, tablesOnPaper.isEmpty() ? QString() : whyNotOnline}));
}

QString TournamentPage::networkRoundNote(const QStringList& tablesOnPaper,
                                         const QStringList& tablesMissingAPlayer) {
    QStringList sentences{tablesMissingAPlayer.isEmpty() ? tr("En red, los resultados se anotan solos.")
                                                         : tr("Falta alguien en la(s) mesa(s) %1.", nullptr,
                                                              static_cast<int>(tablesMissingAPlayer.size()))
                                                               .arg(joinWithAnd(tablesMissingAPlayer))};
    if (!tablesOnPaper.isEmpty())
        sentences << tr("Pulsa a quien gane en la(s) mesa(s) %1, sin computadora.", nullptr,
                        static_cast<int>(tablesOnPaper.size()))
                         .arg(joinWithAnd(tablesOnPaper));
    return sentences.join(' ');
}

void TournamentPage::editTournament(const std::function<void()>& edit) {
    if (!runOrWarn(this, tr("No se pudo cambiar el torneo."), edit))
        refresh();
}

void TournamentPage::showLatestRoundOrPodium() {
    m_shownRoundIndex = static_cast<int>(m_tournament.rounds.size()) - 1;
    // Show only the leaders, because the whole class sees this page and should not see who is last.
    m_ui->wholeTable->setChecked(false);
    refresh();
    m_ui->tabs->setCurrentWidget(m_tournament.isOver() ? m_ui->podiumTab : m_ui->tablesTab);
    announce(*this, m_ui->headline->text() + ' ' +
                        (m_tournament.isOver() ? m_ui->podium->accessibleName() : m_ui->bye->text()));
}

// The round's tables, each a `TableRow`, are laid out in two columns when a single column would make them too
// small.
void TournamentPage::showTables() {
    constexpr int maxTablesInOneColumn = 7;
    constexpr int minGridRows = 5;
    const Round& round = m_tournament.rounds[m_shownRoundIndex];
    const auto tables = static_cast<int>(round.pairings.size());
    const int rows = tables > maxTablesInOneColumn ? (tables + 1) / 2 : std::max(tables, minGridRows);
    while (m_tableRows.size() < tables)
        addTableRow();
    QWidgetList controls{this, m_ui->tabs};
    for (int index = 0; index < m_tableRows.size(); ++index) {
        m_ui->grid->removeWidget(m_tableRows[index]);
        m_tableRows[index]->setVisible(index < tables);
        if (index >= tables)
            continue;
        m_ui->grid->addWidget(m_tableRows[index], index % rows, index / rows);
        m_tableRows[index]->setPairing(round.pairings[index], currentClass());
        controls << m_tableRows[index]->controls();
    }
    for (int row = 0; row < std::max(rows, m_ui->grid->rowCount()); ++row)
        m_ui->grid->setRowStretch(row, row < rows ? 1 : 0);
    QStringList resting = m_shownRoundIndex + 1 == m_tournament.rounds.size()
                              ? m_tournament.withoutTableIn(round)
                              : round.bye.split(' ', Qt::SkipEmptyParts);
    for (QString& pupil : resting)
        pupil = currentClass().nameOf(pupil);
    m_ui->bye->setText(
        resting.isEmpty()
            ? QString()
            : tr("Descansa(n): %1", nullptr, static_cast<int>(resting.size())).arg(joinWithAnd(resting)));
    m_ui->bye->setVisible(!resting.isEmpty());
    setTabOrderOf(controls + QWidgetList{m_ui->round, m_ui->standings, m_ui->wholeTable, m_ui->podium,
                                         m_ui->startRound, m_ui->nextRound, m_ui->pairAgain, m_ui->endNow,
                                         m_ui->attendance, m_ui->print, m_ui->back});
}

void TournamentPage::addTableRow() {
    auto* row = new TableRow(m_ui->tables);
    m_tableRows << row;
    for (QAbstractButton* button : row->findChildren<QAbstractButton*>())
        // The second click of a double click would clear the result that the first click entered.
        m_doubleClickGuard.blockDoubleClicks(*button);
    connect(row, &TableRow::resultChosen, this, &TournamentPage::enterResult);
    connect(row, &TableRow::playRequested, this, [this](int table) {
        runOrWarn(this, tr("No se pudo empezar la partida."), [&] {
            navigateTo(GameRoute{m_tournamentGames.play(m_tournament.id, m_shownRoundIndex, table)});
        });
    });
}

void TournamentPage::enterResult(int table, Pairing::Result result) {
    const int round = m_shownRoundIndex;
    const QList<Pairing> pairings = m_tournament.rounds[round].pairings;
    const Pairing pairing = *std::ranges::find(pairings, table, &Pairing::table);
    const auto enter = [=, this] {
        // The game may have ended while the question was open. Its own result then stands.
        if (m_tournament.rounds.value(round).pairings.contains(pairing))
            editTournament([&] { m_organiser.setResult(round, table, result); });
    };
    if (!classRoomHost() || !classRoomHost()->tournaments().isHosting(pairing)) {
        enter();
        return;
    }
    refresh(); // The button that was clicked must not look chosen until the teacher agrees.
    confirm(this,
            tr("La mesa %1 está jugando en red. ¿Parar su partida, y anotar este resultado?").arg(table),
            tr("Parar y anotar"), enter);
}

void TournamentPage::askForAttendance() {
    auto* dialog = openDialog<TournamentDialog>(currentClass(), this);
    dialog->showAttendanceOnly(m_tournament);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { editTournament([&] { m_organiser.setPresent(dialog->presentPupilIds()); }); });
}

void TournamentPage::askToExportPdf() {
    const bool isOver = m_tournament.isOver();
    const QString title = isOver ? tr("Diplomas") : tr("Ronda %1").arg(m_shownRoundIndex + 1);
    askToExport(*this, m_settings, {title, tr("Documento PDF"), ".pdf"},
                fileStemOf(title + ' ' + currentClass().settings.name), [this, isOver] {
                    const QPageSize paper = chosenPaper(m_settings);
                    return isOver ? diplomasPdf(currentClass(), m_tournament, paper)
                                  : roundPdf(currentClass(), m_tournament, m_shownRoundIndex, paper);
                });
}

} // namespace puntigato
