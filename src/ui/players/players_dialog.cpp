#include "ui/players/players_dialog.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "ui/players/seat_row.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_players_dialog.h"

#include <QLineEdit>
#include <QScreen>
#include <QTimer>

#include <algorithm>

namespace puntigato {
namespace {

constexpr std::array presetBoardSizes{BoardSize{4, 4}, BoardSize{6, 6}, BoardSize{9, 9}};

} // namespace

PlayersDialog::PlayersDialog(const Setup& setup, Roster roster, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::PlayersDialog>()),
      m_game(setup.game),
      m_roster(std::move(roster)) {
    m_ui->setupUi(this);
    setWindowTitle(tr("Opciones de %1").arg(titleOf(m_game)));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    connect(m_ui->startAnother, &QPushButton::clicked, this,
            [this] { closeAndEmit(&PlayersDialog::newGameChosen); });
    m_ui->addSeat->setVisible(!rulesOf(m_game).seats.isFixed());
    setUpBoardChoice(setup.board);
    for (const Player& player : setup.players)
        appendRow(makeRow(player));
    m_ui->start->setPlayers(setup.players);
    m_ui->start->setStart(setup.start);
    connect(m_ui->start, &StartChoice::changed, this, &PlayersDialog::validate);
    setUpClockChoice(setup.clock);
    showMoreOptions(!setup.start.isStandard() || setup.clock);
    connect(m_ui->more, &QPushButton::clicked, this, [this] {
        showMoreOptions(true);
        m_ui->clock->setFocus();
        validate();
    });
    connect(m_ui->addSeat, &QPushButton::clicked, this, &PlayersDialog::addSeat);
    validate();
    // The focus starts on the first human player, whose name is the most likely thing to be typed.
    const auto person = std::ranges::find(m_rows, std::optional<Level>(), &SeatRow::level);
    (person == m_rows.end() ? m_rows.first() : *person)->setFocus(Qt::TabFocusReason);
    resizeInProportionToFont(*this, {rulesOf(m_game).seats.isFixed() ? 860 : 900, 0});
    fitHeightToRows();
}

PlayersDialog::~PlayersDialog() = default;

void PlayersDialog::setGameInProgress(const Match& game) {
    m_gameInProgress = game;
    validate();
}

void PlayersDialog::setFixedPosition(Seat mover) {
    m_moverInFixedPosition = mover;
    m_ui->restartNotice->setTextFormat(Qt::PlainText);
    setStyleRole(*m_ui->restartNotice, "muted");
    m_ui->boardChoice->hide();
    m_ui->addSeat->hide();
    validate();
    layout()->activate();
    resize(width(), 0);
    fitHeightToRows();
}

void PlayersDialog::accept() {
    closeAndEmit(continuesCurrentGame() ? &PlayersDialog::playersChosen : &PlayersDialog::newGameChosen);
}

bool PlayersDialog::continuesCurrentGame() const {
    const Setup chosen = setupFromFields();
    return m_gameInProgress && m_gameInProgress->setup.board == chosen.board &&
           m_gameInProgress->setup.seats() == chosen.seats() &&
           m_gameInProgress->setup.start == chosen.start && m_gameInProgress->setup.clock == chosen.clock;
}

void PlayersDialog::closeAndEmit(void (PlayersDialog::*signal)(const Setup&)) {
    if (!m_ui->buttons->button(QDialogButtonBox::Ok)->isEnabled())
        return;
    m_ui->width->interpretText();
    m_ui->height->interpretText();
    QDialog::accept();
    emit(this->*signal)(setupFromFields());
}

Setup PlayersDialog::setupFromFields() const {
    Setup setup{m_game,
                {m_ui->width->value(), m_ui->height->value()},
                {},
                m_ui->start->start(),
                m_clockChoices.value(m_ui->clock->currentIndex())};
    for (const SeatRow* row : m_rows)
        setup.players << Player{row->name(), row->colour().value_or(Colour()), row->level()};
    return setup;
}

SeatRow* PlayersDialog::makeRow(const Player& player) {
    auto* row = new SeatRow(m_game, player, m_ui->seats);
    row->setNameSuggestions(m_roster);
    connect(row, &SeatRow::edited, this, [this, row] {
        m_givenUpColours.remove(row);
        takeColourFromMachines(row);
        m_lastEditedRow = row;
        validate();
    });
    connect(row, &SeatRow::swatchPicked, this,
            [this, row](const Colour& colour) { assignOrSwapColour(row, colour); });
    connect(row, &SeatRow::removalRequested, this, [this, row] { removeSeat(row); });
    return row;
}

void PlayersDialog::appendRow(SeatRow* row) {
    m_ui->rows->addWidget(row);
    m_rows << row;
    row->show();
    QWidgetList controls{m_ui->buttons->button(QDialogButtonBox::Cancel)};
    for (const SeatRow* each : std::as_const(m_rows))
        controls << each->controls();
    setTabOrderOf(controls);
}

void PlayersDialog::addSeat() {
    const Colour free = firstUnusedColour();
    const QList<Rgb> taken = coloursOf(setupFromFields().players);
    appendRow(m_removedRows.isEmpty() ? makeRow({Name(Name::Default::Person), free, std::nullopt})
                                      : m_removedRows.takeLast());
    if (const auto old = m_rows.last()->colour(); old && taken.contains(old->rgb))
        m_rows.last()->setColour(free);
    m_lastEditedRow = m_rows.last();
    m_rows.last()->setFocus();
    validate();
    m_rows.last()->findChild<QLineEdit*>()->selectAll();
}

void PlayersDialog::removeSeat(SeatRow* row) {
    m_rows.removeOne(row);
    m_removedRows << row;
    m_ui->rows->removeWidget(row);
    row->hide();
    validate();
    m_ui->addSeat->setFocus();
}

/// If another seat already has the picked colour, the two seats swap colours, so that a child sees no error.
void PlayersDialog::assignOrSwapColour(SeatRow* row, const Colour& colour) {
    const Colour spare = row->colour().value_or(firstUnusedColour());
    m_givenUpColours.clear();
    for (SeatRow* other : std::as_const(m_rows)) {
        if (other != row && other->colour() && other->colour()->rgb == colour.rgb) {
            const QSignalBlocker notEdited(other);
            other->setColour(spare.rgb == colour.rgb ? firstUnusedColour() : spare);
        }
    }
    row->setColour(colour);
    validate();
}

/// If a machine player has the colour that was typed in `row`, the machine changes to a free colour.
void PlayersDialog::takeColourFromMachines(const SeatRow* row) {
    const auto wanted = row->colour();
    for (SeatRow* other : std::as_const(m_rows)) {
        if (other == row || !other->level())
            continue;
        const QSignalBlocker notEdited(other);
        if (m_givenUpColours.contains(other) &&
            !coloursOf(setupFromFields().players).contains(m_givenUpColours[other].rgb))
            other->setColour(m_givenUpColours.take(other));
        if (const auto own = other->colour(); own && wanted && own->rgb == wanted->rgb) {
            m_givenUpColours.insert(other, m_givenUpColours.value(other, *own));
            other->setColour(firstUnusedColour());
        }
    }
}

Colour PlayersDialog::firstUnusedColour() const {
    QList<Player> players = setupFromFields().players;
    players.removeIf([](const Player& player) { return player.colour.id.isEmpty(); });
    return firstFreeSwatch(coloursOf(players));
}

void PlayersDialog::setUpBoardChoice(BoardSize board) {
    const Range side = rulesOf(m_game).sideLengths;
    m_ui->boardChoice->setVisible(!side.isFixed());
    for (const auto& [box, value] :
         {std::pair(m_ui->width, board.width), std::pair(m_ui->height, board.height)}) {
        box->setAllowedRange(side);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &PlayersDialog::validate);
    }
    const auto buttons = m_ui->boardChoice->findChildren<QPushButton*>();
    for (int index = 0; index < buttons.size(); ++index) {
        const BoardSize preset = presetBoardSizes.at(index);
        buttons[index]->setText(QString("%1 × %2").arg(preset.width).arg(preset.height));
        buttons[index]->setAccessibleName(describe(preset));
        connect(buttons[index], &QPushButton::clicked, this, [this, preset] {
            m_ui->width->setValue(preset.width);
            m_ui->height->setValue(preset.height);
            validateBoardChoice();
        });
    }
}

void PlayersDialog::showMoreOptions(bool shown) {
    for (QWidget* part : QWidgetList{m_ui->start, m_ui->clockLabel, m_ui->clock})
        part->setVisible(shown);
    m_ui->more->setVisible(!shown);
}

void PlayersDialog::setUpClockChoice(std::optional<TimeControl> clock) {
    using namespace std::chrono_literals;
    m_clockChoices = {std::nullopt,           TimeControl{1min, 1s}, TimeControl{3min, 2s},
                      TimeControl{5min, 0s},  TimeControl{5min, 3s}, TimeControl{10min, 5s},
                      TimeControl{15min, 10s}};
    if (!m_clockChoices.contains(clock))
        m_clockChoices << clock;
    for (const auto& each : std::as_const(m_clockChoices))
        m_ui->clock->addItem(each ? describe(*each) : tr("Sin reloj"));
    m_ui->clock->setCurrentIndex(static_cast<int>(m_clockChoices.indexOf(clock)));
    connect(m_ui->clock, &QComboBox::currentIndexChanged, this, &PlayersDialog::validate);
}

bool PlayersDialog::validateBoardChoice() {
    const BoardSize board{m_ui->width->value(), m_ui->height->value()};
    const auto buttons = m_ui->boardChoice->findChildren<QPushButton*>();
    for (int index = 0; index < buttons.size(); ++index)
        buttons[index]->setChecked(presetBoardSizes.at(index) == board);
    const QString fault = rulesOf(m_game).allows(board) ? m_ui->start->validationErrorOn(board)
                                                        : explainBoardSizeRange(rulesOf(m_game).sideLengths);
    const bool isWhole = m_ui->start->start().kind < Start::Kind::Cross;
    const QString boxes = isWhole ? " · " + boxCount((board.width - 1) * (board.height - 1)) : QString();
    m_ui->boardSummary->setText(fault.isEmpty() ? describe(board) + boxes : fault);
    setStyleRole(*m_ui->boardSummary, fault.isEmpty() ? "muted" : "fault");
    return fault.isEmpty();
}

void PlayersDialog::validate() {
    const Range allowed = rulesOf(m_game).seats;
    for (Seat seat = 0; seat < m_rows.size(); ++seat)
        m_rows[seat]->setDefaultName(defaultName(setupFromFields(), seat));

    const Setup setup = setupFromFields();
    const QStringList badges = setup.badges();
    m_ui->start->setPlayers(setup.players);
    bool valid = validateBoardChoice();
    for (Seat seat = 0; seat < setup.seats(); ++seat) {
        // When two seats have the same name or colour, only one of their rows shows the error. That is the
        // row that was edited last or, if neither was, the lower row.
        QList<Player> rivals;
        for (Seat other = 0; other < setup.seats(); ++other)
            if (other != seat && m_rows[other] != m_lastEditedRow &&
                (other < seat || m_rows[seat] == m_lastEditedRow))
                rivals << setup.players[other];
        QList<Player> coloured = rivals;
        coloured.removeIf([](const Player& player) { return player.colour.id.isEmpty(); });
        m_rows[seat]->setSeat(seat, badges[seat], setup.seats() > allowed.min && !m_moverInFixedPosition);
        valid = m_rows[seat]->validateAgainst(rivals, coloured) && valid;
    }
    m_ui->addSeat->setEnabled(setup.seats() < allowed.max);
    const bool underWay = m_gameInProgress && !m_gameInProgress->isUntouched();
    m_ui->restartNotice->setVisible(m_moverInFixedPosition || (underWay && !continuesCurrentGame()));
    if (m_moverInFixedPosition)
        m_ui->restartNotice->setText(tr("La partida empieza en esta posición. %1.")
                                         .arg(describeWhoseTurn(setup.players[*m_moverInFixedPosition])));
    m_ui->clock->setEnabled(!setup.humanSeats().isEmpty());
    m_ui->startAnother->setVisible(underWay && continuesCurrentGame());
    m_ui->startAnother->setEnabled(valid);
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(underWay && continuesCurrentGame() ? tr("Seguir jugando") : tr("Jugar"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(valid);
    // The resizing is deferred until Qt has laid out the rows.
    QTimer::singleShot(0, this, &PlayersDialog::fitHeightToRows);
}

/// Enlarges the dialog to show every row and message. The rows scroll only if the screen is too small.
void PlayersDialog::fitHeightToRows() {
    // Have Qt work out each row's size again. Until the dialog is first shown, the layouts do not notice that
    // a row's error messages have been hidden.
    for (SeatRow* row : std::as_const(m_rows)) {
        for (QLayout* part : row->findChildren<QLayout*>())
            part->invalidate();
        row->updateGeometry();
    }
    QLayout* rows = m_ui->seats->layout();
    rows->activate();
    const int rowsWidth = width() - layout()->contentsMargins().left() - layout()->contentsMargins().right();
    const int needed =
        (rows->hasHeightForWidth() ? rows->totalHeightForWidth(rowsWidth) : rows->totalSizeHint().height());
    const int wanted = layout()->totalMinimumSize().height() - m_ui->scroll->minimumHeight() + needed +
                       2 * m_ui->scroll->frameWidth() + 4;
    if (wanted <= height())
        return;
    resizeWithinScreen(*this, {width(), wanted});
    if (const int overhang = frameGeometry().bottom() - screen()->availableGeometry().bottom();
        isVisible() && overhang > 0)
        move(x(), std::max(screen()->availableGeometry().top(), y() - overhang));
}

} // namespace puntigato
