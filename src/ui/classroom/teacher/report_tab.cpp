#include "ui/classroom/teacher/report_tab.h"

#include "school/classroom/results_folder.h"
#include "ui/classroom/report/deliveries_dialog.h"
#include "ui/classroom/report/intake_dialog.h"
#include "ui/classroom/report/pupil_history_dialog.h"
#include "ui/sheets/paper.h"
#include "ui/sheets/report_sheets.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui_report_tab.h"

#include <QScrollBar>

namespace puntigato {

ReportTab::ReportTab(Classes& classes, Settings& settings, QWidget* parent)
    : ClassTab(classes, parent), m_ui(std::make_unique<Ui::ReportTab>()), m_settings(settings) {
    m_ui->setupUi(this);
    m_ui->grid->setModel(&m_tableModel);
    m_ui->grid->setCornerButtonEnabled(false);
    m_ui->grid->horizontalHeader()->setDefaultAlignment(Qt::AlignHCenter | Qt::AlignBottom |
                                                        Qt::Alignment(Qt::TextWordWrap));
    for (QHeaderView* header : {m_ui->grid->horizontalHeader(), m_ui->grid->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setHighlightSections(false);
    }
    connect(m_ui->grid->verticalHeader(), &QHeaderView::sectionPressed, this,
            [this](int row) { m_ui->grid->setCurrentIndex(m_tableModel.index(row, 0)); });
    connect(m_ui->grid->verticalHeader(), &QHeaderView::sectionDoubleClicked, this, &ReportTab::showHistory);
    connect(m_ui->grid, &QTableView::doubleClicked, this, &ReportTab::showHistory);
    connect(m_ui->pupilHistory, &QPushButton::clicked, this, &ReportTab::showHistory);
    connect(m_ui->deliveries, &QPushButton::clicked, this, &ReportTab::showDeliveries);
    connect(m_ui->takeIn, &QPushButton::clicked, this, [&] {
        askForFolder(*this, settings, tr("Elige la carpeta con los resultados"),
                     usualResultsFolder(classes.folder()),
                     [&](const QString& folder) { openDialog<IntakeDialog>(classes, folder, this); });
    });
    connect(m_ui->project, &QPushButton::clicked, this, [this] {
        if (const auto hardest = m_tableModel.report().mostMissed)
            emit showOnProjectorRequested(hardest->match);
    });
    connect(m_ui->savePdf, &QPushButton::clicked, this, [this] {
        exportReport({tr("Guardar el informe"), tr("Documento PDF"), ".pdf"},
                     [this] { return pdfOf(m_tableModel.report(), chosenPaper(m_settings)); });
    });
    connect(m_ui->saveCsv, &QPushButton::clicked, this, [this] {
        exportReport({tr("Guardar el informe"), tr("Hoja de cálculo CSV"), ".csv"},
                     [this] { return csvOf(m_tableModel.report(), currentClass()); });
    });
}

ReportTab::~ReportTab() {
    m_ui->grid->setModel(nullptr);
}

void ReportTab::refresh() {
    m_ui->retranslateUi(this);
    const QModelIndex current = m_ui->grid->currentIndex();
    const QPoint scrolled(m_ui->grid->horizontalScrollBar()->value(),
                          m_ui->grid->verticalScrollBar()->value());
    m_tableModel.setReport(Report::of(currentClass(), classes().folder()));
    const Report& report = m_tableModel.report();
    const QModelIndex same = m_tableModel.index(current.row(), current.column());
    m_ui->grid->setCurrentIndex(same.isValid() ? same : m_tableModel.index(0, 0));
    m_ui->grid->horizontalScrollBar()->setValue(scrolled.x());
    m_ui->grid->verticalScrollBar()->setValue(scrolled.y());
    setStyleRole(*m_ui->takeIn, isSyncedByRoom() ? "" : "primary");
    m_ui->pupilHistory->setEnabled(!report.rows.isEmpty());
    m_ui->deliveries->setEnabled(!report.rows.isEmpty());
    const auto waiting = static_cast<int>(waitingDeliveriesIn(currentClass(), classes().folder()).size());
    m_ui->waiting->setText(tr("Hay %n entrega(s) en espera, que el informe aún no cuenta. Pulsa «Entregas…».",
                              nullptr, waiting));
    m_ui->waiting->setVisible(waiting > 0);
    m_ui->reportTrouble->setText(report.firstReadError());
    m_ui->reportTrouble->setVisible(!report.firstReadError().isEmpty());
    m_ui->stuck->clear();
    for (const Report::Obstacle& obstacle : report.obstacles) {
        auto* title = new QListWidgetItem(obstacle.title, m_ui->stuck);
        QFont bold;
        bold.setBold(true);
        title->setFont(bold);
        m_ui->stuck->addItems(obstacle.pupils);
    }
    if (report.obstacles.isEmpty())
        m_ui->stuck->addItem(tr("Nadie, por ahora."));
    m_ui->hardest->setVisible(report.mostMissed.has_value());
    if (report.mostMissed) {
        m_ui->hardestBoard->setMatch(report.mostMissed->match);
        m_ui->hardestNote->setText(report.mostMissed->text());
    }
    fitColumnsToHeaders();
}

void ReportTab::resizeEvent(QResizeEvent* /*event*/) {
    fitColumnsToHeaders();
}

const Pupil& ReportTab::selectedPupil() const {
    return m_tableModel.report().rows[std::max(0, m_ui->grid->currentIndex().row())].pupil;
}

void ReportTab::showDeliveries() {
    connect(openDialog<DeliveriesDialog>(currentClass(), classes().folder(), selectedPupil().id, this),
            &DeliveriesDialog::deliveriesChanged, &classes(), &Classes::reload);
}

void ReportTab::showHistory() {
    connect(
        openDialog<PupilHistoryDialog>(selectedPupil(), currentClass(), classes().folder(), m_settings, this),
        &PupilHistoryDialog::matchChosen, this, &ReportTab::gameRequested);
}

// Column titles wrap, so a column is widened only as far as the longest word of its title needs.
void ReportTab::fitColumnsToHeaders() {
    QHeaderView& titles = *m_ui->grid->horizontalHeader();
    titles.ensurePolished();
    const QFontMetrics metrics = titles.fontMetrics();
    const int line = metrics.height();
    int height = 0;
    for (int column = 0; column < m_tableModel.columnCount(); ++column) {
        const QSize text =
            metrics
                .boundingRect({0, 0, 7 * line / 2, 0}, Qt::TextWordWrap,
                              m_tableModel.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString())
                .size();
        titles.resizeSection(column, std::max(7 * line / 2, text.width()) + line / 2 + 2);
        height = std::max(height, text.height());
    }
    titles.setFixedHeight(height + line);
    m_ui->grid->verticalHeader()->setMinimumSectionSize(0);
    m_ui->grid->verticalHeader()->setDefaultSectionSize(line * 5 / 4);
}

void ReportTab::exportReport(const FileDialogOptions& dialogOptions,
                             const std::function<QByteArray()>& makeContents) {
    askToExport(*this, m_settings, dialogOptions,
                fileStemOf(tr("Informe %1").arg(currentClass().settings.name)), makeContents);
}

} // namespace puntigato
