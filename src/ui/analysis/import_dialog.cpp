#include "ui/analysis/import_dialog.h"

#include "play/notation/text_lines.h"
#include "play/referee/phrases.h"
#include "storage/formats/match_format.h"
#include "text/lists.h"
#include "text/problem.h"
#include "ui/access/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui_import_dialog.h"

#include <QPushButton>

namespace puntigato {

ImportDialog::ImportDialog(const QString& text, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ImportDialog>()) {
    m_ui->setupUi(this);
    m_ui->source->setPlainText(text);
    m_ui->sizeRow->hide();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->source, &QPlainTextEdit::textChanged, this, &ImportDialog::refresh);
    connect(m_ui->mover, &QComboBox::activated, this, [this](Seat seat) {
        m_defaults.mover = seat;
        refresh();
    });
    for (CountBox* box : {m_ui->width, m_ui->height}) {
        box->setAllowedRange(rulesOf(mainGame).sideLengths);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_defaults.board = {m_ui->width->value(), m_ui->height->value()};
            refresh();
        });
    }
    refresh();
    (m_match || m_impossiblePosition ? static_cast<QWidget*>(m_ui->buttons->button(QDialogButtonBox::Ok))
                                     : m_ui->source)
        ->setFocus();
    resizeWithinScreen(*this, parent->window()->size() * 0.88);
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::accept() {
    if (const auto match = m_match) {
        QDialog::accept();
        emit chosen(*match);
    } else if (const auto table = m_impossiblePosition) {
        QDialog::accept();
        emit impossiblePositionChosen(*table);
    }
}

void ImportDialog::refresh() {
    const QString text = m_ui->source->toPlainText();
    m_match.reset();
    m_impossiblePosition.reset();
    QString message;
    try {
        if (!text.trimmed().isEmpty())
            message = parseAndDescribe(text);
    } catch (const Problem& problem) {
        message = problem.message();
        message[0] = message[0].toUpper();
        if (const auto* impossible = dynamic_cast<const ImpossiblePosition*>(&problem))
            m_impossiblePosition = impossible->table();
    }
    m_ui->moverRow->setVisible(m_match && m_ui->mover->count() > 0);
    if (message != m_ui->understood->text())
        announce(*this, message);
    m_ui->understood->setText(message);
    setStyleRole(*m_ui->understood, m_match ? "" : "fault");
    m_ui->preview->setMatch(m_match);
    // A list of moves or a single line is wrapped to fit. A diagram is not, since wrapping would scramble it.
    const bool hasMoves = m_match && m_match->record.size() > m_match->record.compulsoryMoveCount();
    m_ui->source->setLineWrapMode(hasMoves || m_ui->source->blockCount() == 1 ? QPlainTextEdit::WidgetWidth
                                                                              : QPlainTextEdit::NoWrap);
    QPushButton* open = m_ui->buttons->button(QDialogButtonBox::Ok);
    open->setText(m_impossiblePosition ? tr("Corregir en el editor") : tr("Abrir"));
    open->setEnabled(m_match || m_impossiblePosition);
}

QString ImportDialog::parseAndDescribe(const QString& text) {
    m_ui->mover->clear();
    if (isMeantAsSavedGame(text)) {
        m_ui->sizeRow->hide();
        const Match& match = m_match.emplace(decodeMatch(text.toUtf8()));
        return tr("Una partida guardada de %1: %2.")
            .arg(titleOf(match.setup.game), describePlayers(match.setup));
    }
    if (m_defaults.board && !rulesOf(mainGame).allows(*m_defaults.board))
        throw Problem(explainBoardSizeRange(rulesOf(mainGame).sideLengths));
    const ImportResult import = readNotation(text, m_defaults);
    const Match& match = m_match.emplace(import.match());
    m_ui->sizeRow->setVisible(!import.specifiesBoard);
    for (const auto& [box, value] :
         {std::pair(m_ui->width, match.setup.board.width), {m_ui->height, match.setup.board.height}}) {
        const QSignalBlocker notTyped(box);
        if (!m_defaults.board)
            box->setValue(value);
    }
    for (Seat seat = 0; !import.specifiesMover && seat < match.setup.seats(); ++seat)
        m_ui->mover->addItem(rulesOf(match.setup.game).marks.empty() ? match.setup.players[seat].name.text()
                                                                     : match.setup.badges()[seat]);
    m_ui->mover->setCurrentIndex(match.position().turn());
    QStringList facts{describeBoard(match.setup), describeScores(match.setup, match.position())};
    facts.removeAll(QString());
    return joinSentences({import.summary(), facts.isEmpty() ? QString() : facts.join(" · ") + '.',
                          describeState(match.setup, match.position()), import.unreadTextWarning()});
}

} // namespace puntigato
