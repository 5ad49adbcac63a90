#include "ui/tournament/tournament_dialog.h"

#include "text/lists.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui_tournament_dialog.h"

namespace puntigato {
namespace {

constexpr Range allowedDurationMinutes{10, 600};

} // namespace

TournamentDialog::TournamentDialog(const SchoolClass& group, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TournamentDialog>()) {
    constexpr int defaultDurationMinutes = 45;
    m_ui->setupUi(this);
    setWindowTitle(tr("Nuevo torneo"));
    for (const GameAndBoard& each : tournamentChoices())
        m_ui->field->addItem(each.title());
    m_ui->system->addItems({titleOf(Tournament::System::Swiss), titleOf(Tournament::System::RoundRobin)});
    m_ui->minutes->setAllowedRange(allowedDurationMinutes);
    m_ui->minutes->setValue(defaultDurationMinutes);
    m_ui->rounds->setAllowedRange(Tournament::roundCounts);
    m_ui->present->enableTickByRowClick();
    for (const Pupil& pupil : group.pupilsByName()) {
        m_pupilIds << pupil.id;
        m_ui->present->add(pupil.name, true);
    }
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Empezar"));
    connect(m_ui->field, &QComboBox::currentIndexChanged, this, &TournamentDialog::updateProposal);
    connect(m_ui->minutes, &QSpinBox::valueChanged, this, &TournamentDialog::updateProposal);
    connect(m_ui->present, &QListWidget::itemChanged, this, &TournamentDialog::updateProposal);
    connect(m_ui->shared, &QCheckBox::toggled, this, &TournamentDialog::updateProposal);
    connect(m_ui->system, &QComboBox::activated, this, [this] {
        m_chosenSystem = proposal().system;
        updateProposal();
    });
    connect(m_ui->rounds, &QSpinBox::valueChanged, this, [this](int rounds) {
        m_chosenSystem = Tournament::System::Swiss;
        m_chosenRoundCount = rounds;
        refresh();
    });
    connect(m_ui->everybody, &QPushButton::clicked, this, [this] {
        const bool ticks = presentPupilIds().size() < m_pupilIds.size();
        for (int row = 0; row < m_pupilIds.size(); ++row)
            m_ui->present->setTicked(row, ticks);
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Reserve three lines for the label that says how long the tournament will take. Otherwise the list of
    // pupils would move whenever a tick changes the length of that text.
    ensurePolished();
    m_ui->forecast->setMinimumHeight(3 * m_ui->forecast->fontMetrics().lineSpacing());
    m_ui->forecast->setAlignment(Qt::AlignTop);
    updateProposal();
    resizeInProportionToFont(*this, {740, 540});
}

TournamentDialog::~TournamentDialog() = default;

void TournamentDialog::tickOnly(const QStringList& pupilIds) {
    for (int row = 0; row < m_pupilIds.size(); ++row)
        m_ui->present->setTicked(row, pupilIds.contains(m_pupilIds[row]));
}

void TournamentDialog::showAttendanceOnly(const Tournament& tournament) {
    setWindowTitle(tr("Quién está"));
    m_ui->plan->hide();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Aceptar"));
    m_allowedPupilCounts.min = 0;
    tickOnly(tournament.present());
    m_ui->present->setFocus();
    refresh();
}

GameAndBoard TournamentDialog::gameAndBoard() const {
    return tournamentChoices().at(m_ui->field->currentIndex());
}

TournamentProposal TournamentDialog::proposal() const {
    return {static_cast<Tournament::System>(m_ui->system->currentIndex()), m_ui->rounds->value()};
}

QStringList TournamentDialog::presentPupilIds() const {
    return m_ui->present->tickedItems(m_pupilIds);
}

Seating TournamentDialog::seating() const {
    return m_ui->shared->isChecked() ? Seating::TwoPupilsPerComputer : Seating::ComputerPerPupil;
}

void TournamentDialog::updateProposal() {
    const auto pupils = static_cast<int>(presentPupilIds().size());
    const TournamentProposal proposed =
        proposeTournament(gameAndBoard(), seating(), pupils, m_ui->minutes->nearestAllowed());
    const Tournament::System system = m_chosenSystem.value_or(proposed.system);
    // Block the spin box's signals. Otherwise the number of rounds that is set below would be recorded as the
    // teacher's own choice.
    const QSignalBlocker blocker(m_ui->rounds);
    m_ui->system->setCurrentIndex(static_cast<int>(system));
    m_ui->rounds->setValue(
        system == Tournament::System::RoundRobin
            ? roundsOfRoundRobin(pupils)
            : m_chosenRoundCount.value_or(std::min(proposed.rounds, maxUsefulSwissRounds(pupils))));
    refresh();
}

void TournamentDialog::refresh() {
    const auto pupils = static_cast<int>(presentPupilIds().size());
    const bool isSwiss = proposal().system == Tournament::System::Swiss;
    m_ui->rounds->setEnabled(isSwiss);
    const int rounds = proposal().rounds;
    const int minutes = minutesOfTournament(gameAndBoard(), seating(), rounds);
    QStringList sentences{isSwiss ? tr("En cada ronda se enfrentan quienes llevan puntos parecidos.")
                                  : tr("Cada uno juega una vez con cada uno."),
                          tr("Durará unos %1 minutos: %2 por ronda, más el comienzo y el podio.")
                              .arg(minutes)
                              .arg(gameAndBoard().minutesPerRound(seating()))};
    if (minutes > m_ui->minutes->value())
        sentences << tr("Es más tiempo del que hay: se puede seguir otro día.");
    else if (rounds < roundsForOneWinner(pupils))
        sentences << tr(
            "Con tan pocas rondas, varios pueden ganarlas todas. Entonces deciden los desempates.");
    if (rounds > roundsOfRoundRobin(pupils))
        sentences << tr("Algunos rivales se repetirán.");
    m_ui->forecast->setText(joinSentences(sentences));
    const QString advice =
        m_ui->plan->isHidden()
            ? tr("Marca a quien llega o vuelve, y desmarca a quien se va: si no ha jugado esta ronda, su rival gana o juega con otro.")
            : tr("Desmarca a quien falta: podrá entrar después.");
    const QString wrong = validationError();
    m_ui->presentNote->setText(wrong.isEmpty() ? tr("Presentes: %1.").arg(pupils) + ' ' + advice : wrong);
    setStyleRole(*m_ui->presentNote, wrong.isEmpty() ? "strong" : "fault");
    m_ui->everybody->setText(pupils < m_pupilIds.size() ? tr("Marcar a todos") : tr("Desmarcar a todos"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(wrong.isEmpty());
}

QString TournamentDialog::validationError() const {
    if (const auto pupils = static_cast<int>(presentPupilIds().size());
        !m_allowedPupilCounts.contains(pupils))
        return explainWrongEntrantCount(pupils);
    if (!m_ui->minutes->isAllowed())
        return tr("Los minutos van de %1 a %2.")
            .arg(allowedDurationMinutes.min)
            .arg(allowedDurationMinutes.max);
    if (!m_ui->rounds->isAllowed() && !m_ui->plan->isHidden())
        return tr("Las rondas van de %1 a %2.")
            .arg(Tournament::roundCounts.min)
            .arg(Tournament::roundCounts.max);
    return {};
}

} // namespace puntigato
