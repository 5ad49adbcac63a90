#include "ui/classroom/pupil_games_dialog.h"

#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "ui/history/game_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui_pupil_games_dialog.h"

namespace puntigato {

PupilGamesDialog::PupilGamesDialog(const Pupil& pupil, const ClassFolder& kept, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PupilGamesDialog>()) {
    m_ui->setupUi(this);
    m_ui->heading->setText(tr("Partidas de %1").arg(pupil.name));
    m_ui->status->setText(tr("Leyendo las partidas…"));
    m_ui->status->setWordWrap(true);
    m_ui->open->setEnabled(false);
    m_ui->games->setItemDelegate(new GameDelegate(m_entries, this));
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->games, &QListWidget::doubleClicked, m_ui->open, &QPushButton::click);
    connect(m_ui->open, &QPushButton::clicked, this, [this] {
        accept();
        emit chosen(m_games[m_ui->games->currentRow()]);
    });
    resizeWithText(*this, {640, 560});
    m_worker.start([this, kept, id = pupil.id](const Worker::Errand& errand) {
        QList<Match> games;
        QString trouble;
        try {
            for (const PlayedGame& game : kept.recordOf(id).games)
                if (!*errand.stop)
                    games << decodeMatch(game.saved);
        } catch (const Problem& problem) {
            trouble = problem.message();
        }
        std::ranges::sort(games, std::greater(),
                          [](const Match& game) { return game.header.played.toMSecsSinceEpoch(); });
        errand.deliver([=, this] { showGames(games, trouble); });
    });
}

PupilGamesDialog::~PupilGamesDialog() = default;

void PupilGamesDialog::showGames(const QList<Match>& games, const QString& trouble) {
    m_games = games;
    for (const Match& game : games) {
        m_entries << GameEntry{{}, game.header.played.toLocalTime(), summarise(game)};
        m_ui->games->addItem(headingOf(m_entries.last()) + ", " + resultOf(m_entries.last()));
    }
    m_ui->games->setCurrentRow(0);
    m_ui->open->setEnabled(!games.isEmpty());
    m_ui->status->setText(trouble.isEmpty()
                              ? tr("%n partida(s) terminada(s)", nullptr, static_cast<int>(games.size()))
                              : trouble);
}

} // namespace puntigato
