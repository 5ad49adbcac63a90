#include "ui/classroom/report/pupil_history_dialog.h"

#include "storage/formats/match_file.h"
#include "text/problem.h"
#include "ui/sheets/paper.h"
#include "ui/sheets/report_sheets.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui_pupil_history_dialog.h"

namespace puntigato {

PupilHistoryDialog::PupilHistoryDialog(const Pupil& pupil, const SchoolClass& group,
                                       const ClassFolder& folder, Settings& settings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PupilHistoryDialog>()) {
    m_ui->setupUi(this);
    setWindowTitle(tr("Historial"));
    m_ui->heading->setText(pupil.wholeName.text());
    m_ui->status->setText(tr("Leyendo…"));
    m_ui->history->setWordWrap(true);
    m_ui->history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_ui->history->setLayoutMode(QListView::Batched);
    m_ui->open->setEnabled(false);
    m_ui->saveHistory->setEnabled(false);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->history, &QListWidget::doubleClicked, m_ui->open, &QPushButton::click);
    connect(m_ui->history, &QListWidget::currentRowChanged, this, [this] {
        m_ui->historyBoard->setMatch(selectedMatch());
        m_ui->open->setEnabled(selectedMatch().has_value());
    });
    connect(m_ui->open, &QPushButton::clicked, this, [this] {
        accept();
        if (const auto match = selectedMatch())
            emit matchChosen(*match);
    });
    connect(
        m_ui->saveHistory, &QPushButton::clicked, this, [this, &settings, className = group.settings.name] {
            askToExport(*this, settings, {tr("Guardar el historial"), tr("Documento PDF"), ".pdf"},
                        fileStemOf(m_history.name),
                        [=, this, &settings] { return pdfOf(m_history, className, chosenPaper(settings)); });
        });
    resizeInProportionToFont(*this, {760, 540});

    m_historyLoader.start([=, this](const Worker::JobContext& context) {
        try {
            context.deliver([this, history = PupilHistory::of(pupil, group, folder, context.stop.get())] {
                showHistory(history);
            });
        } catch (const Problem& problem) {
            context.deliver([this, message = problem.message()] { m_ui->status->setText(message); });
        }
    });
}

PupilHistoryDialog::~PupilHistoryDialog() = default;

void PupilHistoryDialog::showHistory(const PupilHistory& history) {
    using enum PupilHistory::Line::Kind;
    m_history = history;
    m_ui->status->setText(history.summary);
    m_ui->saveHistory->setEnabled(true);
    QFont bold;
    bold.setBold(true);
    for (const PupilHistory::Line& line : history.lines) {
        auto* item = new QListWidgetItem(line.kind == FailedExercise ? "    · " + line.text : line.text,
                                         m_ui->history);
        if (line.kind == Day)
            item->setFont(bold);
    }
    const auto firstBoard = std::ranges::find_if(
        history.lines, [](const PupilHistory::Line& line) { return line.match.has_value(); });
    m_ui->history->setCurrentRow(
        firstBoard == history.lines.end() ? 0 : static_cast<int>(firstBoard - history.lines.begin()));
}

std::optional<Match> PupilHistoryDialog::selectedMatch() const {
    const int row = m_ui->history->currentRow();
    return row < 0 ? std::nullopt : m_history.lines[row].match;
}

} // namespace puntigato
