#include "ui/sheets/sheets_dialog.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "storage/disk/files.h"
#include "study/course/course.h"
#include "text/problem.h"
#include "text/typed_text.h"
#include "ui/sheets/paper.h"
#include "ui/sheets/worksheet.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui_sheets_dialog.h"

#include <QDesktopServices>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QUrl>

#include <algorithm>

namespace puntigato {
namespace {

// The games that can be printed as blank boards, in the order of the home page.
constexpr auto gamesWithBlankSheets = [] {
    auto games = allGames;
    std::ranges::reverse(games);
    return games;
}();
constexpr std::array boardCounts{1, 2, 4, 6, 9, 12};

constexpr auto contentKey = "sheets/content";
constexpr auto puzzlesKey = "sheets/puzzles";
constexpr auto partKey = "sheets/worksheet";
constexpr auto boardKey = "sheets/board";
constexpr auto seatsKey = "sheets/seats";
constexpr auto withRules = boolSetting("sheets/rules", false);

/// The setting for how many boards go on a page, as an index into `boardCounts`. Worksheets have a separate
/// setting.
ChoiceSetting<int, boardCounts.size()> boardsPerPageSetting(bool ofPuzzles) {
    return {ofPuzzles ? "sheets/puzzles-a-page" : "sheets/boards-a-page",
            {"1", "2", "4", "6", "9", "12"},
            ofPuzzles ? 3 : 2};
}

bool hasSizeToChoose(const Sheet& sheet) {
    return !sheet.position && !sheet.puzzles && !rulesOf(sheet.setup.game).sideLengths.isFixed();
}

} // namespace

void SheetPreview::setSheet(const Sheet& sheet) {
    m_sheet = sheet;
    update();
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/) {
    if (!m_sheet)
        return;
    QRectF page(QPointF(), m_sheet->size().scaled(QSizeF(size()) - QSizeF(2, 2), Qt::KeepAspectRatio));
    page.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setPen(currentTheme().border);
    painter.setBrush(Qt::white);
    painter.drawRect(page);
    painter.translate(page.topLeft());
    painter.scale(page.width() / m_sheet->size().width(), page.height() / m_sheet->size().height());
    paintSheet(painter, *m_sheet);
}

SheetsDialog::SheetsDialog(std::optional<Sheet> currentPosition, Settings& settings, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::SheetsDialog>()),
      m_currentPosition(std::move(currentPosition)),
      m_settings(settings) {
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Crear el PDF…"));
    const auto offer = [this](const QString& text, const QString& word) {
        m_ui->content->addItem(text);
        m_contentIds << word;
    };
    for (const Game game : gamesWithBlankSheets)
        offer(tr("%1 en blanco").arg(titleOf(game)), idOf(game));
    if (m_currentPosition)
        offer(tr("La posición actual"), "position");
    for (const Unit& set : puzzleSets())
        offer(tr("Problemas: %1").arg(set.title()), set.id);
    m_ui->content->setMaxVisibleItems(m_ui->content->count());
    for (const int count : boardCounts)
        m_ui->boards->addItem(QString::number(count));
    m_ui->paper->addItems({"A4", tr("Carta")});
    m_ui->width->setAllowedRange(rulesOf(mainGame).sideLengths);
    m_ui->height->setAllowedRange(rulesOf(mainGame).sideLengths);
    m_ui->seats->setAllowedRange(rulesOf(mainGame).seats);

    restoreSavedChoices();
    saveChoicesOnChange();
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &SheetsDialog::refresh);
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &SheetsDialog::refresh);
    connect(m_ui->rules, &QCheckBox::toggled, this, &SheetsDialog::refresh);
    refresh();
    rememberSize(*this, settings, "sheets/size", {780, 620});
}

SheetsDialog::~SheetsDialog() = default;

void SheetsDialog::choosePosition() {
    const QSignalBlocker notRemembered(m_ui->content);
    m_ui->content->setCurrentIndex(std::ssize(gamesWithBlankSheets));
    updateOptionsForContent();
    refresh();
}

void SheetsDialog::choosePuzzles() {
    m_ui->content->setCurrentIndex(std::max(firstPuzzleItemIndex(), savedItemIndex(puzzlesKey)));
}

void SheetsDialog::choose(BoardSize board) {
    m_ui->content->setCurrentIndex(static_cast<int>(m_contentIds.indexOf(idOf(mainGame))));
    m_ui->width->setValue(board.width);
    m_ui->height->setValue(board.height);
}

void SheetsDialog::choose(const QString& puzzleSet) {
    m_ui->content->setCurrentIndex(static_cast<int>(m_contentIds.indexOf(puzzleSet)));
}

Sheet SheetsDialog::sheet() const {
    const int content = m_ui->content->currentIndex();
    Sheet sheet{};
    if (const Unit* set = chosenPuzzleSet()) {
        sheet.puzzles = worksheetOf(*set, m_ui->part->currentIndex());
        sheet.setup = defaultSetup(set->game());
    } else {
        sheet = content == std::ssize(gamesWithBlankSheets) && m_currentPosition
                    ? *m_currentPosition
                    : Sheet{defaultSetup(gamesWithBlankSheets.at(content)), nullptr};
    }
    if (hasSizeToChoose(sheet)) {
        sheet.setup.board = {m_ui->width->nearestAllowed(), m_ui->height->nearestAllowed()};
        while (sheet.setup.seats() < m_ui->seats->nearestAllowed())
            sheet.setup.players << sheet.setup.players.first();
    }
    sheet.boards = boardCounts.at(m_ui->boards->currentIndex());
    sheet.withRules = m_ui->rules->isChecked();
    sheet.paper = QPageSize(paperSizes.at(m_ui->paper->currentIndex()));
    return sheet;
}

void SheetsDialog::accept() {
    const Unit* set = chosenPuzzleSet();
    const QString name = set ? fileStemOf(set->title().replace(u'×', 'x')) + ' ' +
                                   QString::number(m_ui->part->currentIndex() + 1)
                             : titleOf(sheet().setup.game);
    askToExport(
        *this, m_settings, {tr("Guardar el PDF"), tr("Documento PDF"), ".pdf"}, name,
        [this] { return pdfOf(sheet()); }, [this](const QString& path) { closeAndOpenPdf(path); });
}

int SheetsDialog::firstPuzzleItemIndex() const {
    return static_cast<int>(gamesWithBlankSheets.size()) + (m_currentPosition ? 1 : 0);
}

const Unit* SheetsDialog::chosenPuzzleSet() const {
    const int index = m_ui->content->currentIndex() - firstPuzzleItemIndex();
    return index < 0 ? nullptr : &puzzleSets().at(index);
}

// Settings written by release 1 hold the id of one of the coach's ideas instead of the id of a set. Such an
// id selects the first set that has a puzzle about the idea.
int SheetsDialog::savedItemIndex(const QString& key) const {
    QString word = m_settings.text(key).toLower();
    const auto idea = coach::ideaWithId(word.toStdString());
    if (const auto set = std::ranges::find_if(
            puzzleSets(),
            [&](const Unit& each) { return std::ranges::count(each.exercises, idea, &Exercise::idea) > 0; });
        set != puzzleSets().end())
        word = set->id;
    return static_cast<int>(m_contentIds.indexOf(word));
}

void SheetsDialog::restoreSavedChoices() {
    const GameRules& rules = rulesOf(mainGame);
    const QSize board = m_settings.size(boardKey, rules.sideLengths)
                            .value_or(QSize(rules.defaultBoard.width, rules.defaultBoard.height));
    m_ui->content->setCurrentIndex(std::max(0, savedItemIndex(contentKey)));
    m_ui->width->setValue(board.width());
    m_ui->height->setValue(board.height());
    m_ui->seats->setValue(m_settings.number(seatsKey, rules.seats).value_or(rules.seats.min));
    m_ui->paper->setCurrentIndex(m_settings.get(paperSizeSetting()));
    m_ui->rules->setChecked(m_settings.get(withRules));
    updateOptionsForContent();
}

void SheetsDialog::updateOptionsForContent() {
    const QSignalBlocker quiet(m_ui->part);
    const Unit* set = chosenPuzzleSet();
    m_ui->part->clear();
    for (int part = 0; part < (set ? worksheetCountOf(*set) : 1); ++part)
        m_ui->part->addItem(set && part == 0 ? tr("1, la más fácil") : QString::number(part + 1));
    m_ui->part->setCurrentIndex(m_settings.number(partKey, {1, m_ui->part->count()}).value_or(1) - 1);
    m_ui->part->setEnabled(set != nullptr);
    m_ui->boards->setCurrentIndex(m_settings.get(boardsPerPageSetting(set != nullptr)));
}

// Each choice is saved separately, so that a choice that the user has never made keeps following its default.
void SheetsDialog::saveChoicesOnChange() {
    connect(m_ui->content, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_settings.setText(contentKey, m_contentIds[index]);
        if (index >= firstPuzzleItemIndex())
            m_settings.setText(puzzlesKey, m_contentIds[index]);
        updateOptionsForContent();
    });
    for (const CountBox* side : {m_ui->width, m_ui->height})
        connect(side, &QSpinBox::valueChanged, this, [this] {
            m_settings.setSize(boardKey, {m_ui->width->nearestAllowed(), m_ui->height->nearestAllowed()});
        });
    connect(m_ui->seats, &QSpinBox::valueChanged, this,
            [this] { m_settings.setNumber(seatsKey, m_ui->seats->nearestAllowed()); });
    connect(m_ui->boards, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_settings.set(boardsPerPageSetting(chosenPuzzleSet() != nullptr), index); });
    connect(m_ui->part, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_settings.setNumber(partKey, index + 1); });
    connect(m_ui->paper, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_settings.set(paperSizeSetting(), index); });
    connect(m_ui->rules, &QCheckBox::toggled, this, [this](bool on) { m_settings.set(withRules, on); });
}

void SheetsDialog::refresh() {
    const Sheet chosen = sheet();
    for (QSpinBox* box : findChildren<QSpinBox*>())
        box->setEnabled(hasSizeToChoose(chosen));
    m_ui->preview->setSheet(chosen);
    QString fault;
    if (m_ui->width->isEnabled() && !(m_ui->width->isAllowed() && m_ui->height->isAllowed()))
        fault = explainBoardSizeRange(rulesOf(chosen.setup.game).sideLengths);
    else if (const Range seats = rulesOf(chosen.setup.game).seats;
             m_ui->seats->isEnabled() && !m_ui->seats->isAllowed())
        fault = tr("Juegan de %1 a %2.").arg(seats.min).arg(seats.max);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
    m_ui->remark->setText(
        fault.isEmpty() && !isLargeEnoughForPencil(chosen)
            ? tr("Los puntos quedan muy juntos para jugar con lápiz. Prueba con menos tableros por página.")
            : fault);
    setStyleRole(*m_ui->remark, fault.isEmpty() ? "warning" : "fault");
    if (chosen.puzzles) {
        m_ui->remark->setText(tr("Las soluciones van aparte, en la última página."));
        setStyleRole(*m_ui->remark, "muted");
    }
}

void SheetsDialog::closeAndOpenPdf(const QString& path) {
    QDialog::accept();
    runOrWarn(parentWidget(), tr("El PDF está listo, pero no hay un programa para abrirlo."), [&] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            throw Problem(tr("Lo encontrarás en %1").arg(printable(QDir::toNativeSeparators(path))));
    });
}

} // namespace puntigato
