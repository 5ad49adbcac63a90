#include "ui/sheets/sheets_dialog.h"

#include "model/course/course.h"
#include "model/storage/files.h"
#include "model/text/phrases.h"
#include "model/text/problem.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui_sheets_dialog.h"

#include <QDesktopServices>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QUrl>

#include <algorithm>

namespace puntigato {
namespace {

constexpr auto blankGames = [] { // In the order of the home page.
    auto games = allGames;
    std::ranges::reverse(games);
    return games;
}();
constexpr std::array boardCounts{1, 2, 4, 6, 9, 12};
constexpr std::array papers{QPageSize::A4, QPageSize::Letter};

bool usesLetterPaper(QLocale::Territory territory) {
    using enum QLocale::Country;
    return QList{UnitedStates, Canada, Mexico,   Guatemala, ElSalvador, Honduras,          Nicaragua,
                 CostaRica,    Panama, Colombia, Venezuela, Chile,      DominicanRepublic, PuertoRico}
        .contains(territory);
}

bool hasBlankDots(const Sheet& sheet) {
    return !sheet.position && !sheet.puzzles && isPlayedForBoxes(sheet.setup.game);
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

SheetsDialog::SheetsDialog(std::optional<Sheet> present, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SheetsDialog>()), m_present(std::move(present)) {
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Crear el PDF…"));
    for (const Game game : blankGames)
        m_ui->content->addItem(tr("%1 en blanco").arg(titleOf(game)));
    if (m_present)
        m_ui->content->addItem(tr("La posición actual"));
    for (const Unit& set : puzzleSets())
        m_ui->content->addItem(tr("Problemas: %1").arg(set.title()));
    m_ui->content->setMaxVisibleItems(m_ui->content->count());
    for (const int count : boardCounts)
        m_ui->boards->addItem(QString::number(count));
    m_ui->boards->setCurrentIndex(2);
    m_ui->paper->addItems({"A4", tr("Carta")});
    m_ui->paper->setCurrentIndex(usesLetterPaper(QLocale::system().territory()) ? 1 : 0);

    const GameRules& rules = rulesOf(*std::ranges::find_if(blankGames, isPlayedForBoxes));
    for (CountBox* side : {m_ui->width, m_ui->height}) {
        side->setAllowed(rules.side);
        side->setValue(rules.defaultBoard.width);
    }
    m_ui->seats->setAllowed(rules.seats);
    m_ui->seats->setValue(rules.seats.least);
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &SheetsDialog::refresh);
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &SheetsDialog::refresh);
    connect(m_ui->rules, &QCheckBox::toggled, this, &SheetsDialog::refresh);
    refresh();
    resizeWithinScreen(*this, {780, 620});
}

SheetsDialog::~SheetsDialog() = default;

void SheetsDialog::choosePuzzles() {
    m_ui->content->setCurrentIndex(firstPuzzleItem());
    m_ui->boards->setCurrentText("6");
}

Sheet SheetsDialog::sheet() const {
    const int content = m_ui->content->currentIndex();
    Sheet sheet{};
    if (content >= firstPuzzleItem()) {
        sheet.puzzles = &puzzleSets().at(content - firstPuzzleItem());
        sheet.setup = defaultSetup(sheet.puzzles->game);
    } else {
        sheet = content == std::ssize(blankGames) && m_present
                    ? *m_present
                    : Sheet{defaultSetup(blankGames.at(content)), nullptr};
    }
    if (hasBlankDots(sheet)) {
        sheet.setup.board = {m_ui->width->nearestAllowed(), m_ui->height->nearestAllowed()};
        while (sheet.setup.seats() < m_ui->seats->nearestAllowed())
            sheet.setup.players << sheet.setup.players.first();
    }
    sheet.boards = boardCounts.at(m_ui->boards->currentIndex());
    sheet.withRules = m_ui->rules->isChecked();
    sheet.paper = QPageSize(papers.at(m_ui->paper->currentIndex()));
    return sheet;
}

void SheetsDialog::accept() {
    askWhereToSave(
        this, tr("Guardar el PDF"), tr("Documento PDF"),
        inDocuments((sheet().puzzles ? sheet().puzzles->title() : titleOf(sheet().setup.game)) + ".pdf"),
        [this](const QString& path) { save(path); });
}

int SheetsDialog::firstPuzzleItem() const {
    return static_cast<int>(blankGames.size()) + (m_present ? 1 : 0);
}

void SheetsDialog::refresh() {
    const Sheet chosen = sheet();
    for (QSpinBox* box : findChildren<QSpinBox*>())
        box->setEnabled(hasBlankDots(chosen));
    m_ui->preview->setSheet(chosen);
    QString fault;
    if (m_ui->width->isEnabled() && !(m_ui->width->isAllowed() && m_ui->height->isAllowed()))
        fault = explainSides(rulesOf(chosen.setup.game).side);
    else if (const Range seats = rulesOf(chosen.setup.game).seats;
             m_ui->seats->isEnabled() && !m_ui->seats->isAllowed())
        fault = tr("Juegan de %1 a %2.").arg(seats.least).arg(seats.most);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
    m_ui->remark->setText(
        fault.isEmpty() && !isRoomy(chosen)
            ? tr("Los puntos quedan muy juntos para jugar con lápiz. Prueba con menos tableros por página.")
            : fault);
    setRole(*m_ui->remark, fault.isEmpty() ? "warning" : "fault");
    if (chosen.puzzles) {
        m_ui->remark->setText(tr("Las soluciones van aparte, en la última página."));
        setRole(*m_ui->remark, "muted");
    }
}

void SheetsDialog::save(const QString& path) {
    if (!attempt(this, tr("No se pudo guardar el PDF."), [&] { writeOrThrow(path, pdfOf(sheet())); }))
        return;
    QDialog::accept();
    attempt(parentWidget(), tr("El PDF está listo, pero no hay un programa para abrirlo."), [&] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            throw Problem(tr("Lo encontrarás en %1").arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace puntigato
