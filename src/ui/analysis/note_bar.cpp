#include "ui/analysis/note_bar.h"

#include "play/referee/phrases.h"
#include "text/problem.h"
#include "text/typed_text.h"
#include "ui_note_bar.h"

namespace puntigato {

NoteBar::NoteBar(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::NoteBar>()) {
    m_ui->setupUi(this);
    m_ui->mark->addItems(QStringList(std::ssize(ratingSigns)));
    m_ui->mark->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    retranslateRatings();
    m_ui->comment->installEventFilter(this);
    connect(m_ui->highlight, &QPushButton::toggled, this, &NoteBar::highlightingToggled);
}

NoteBar::~NoteBar() = default;

void NoteBar::connectTo(AnalysisBoard& board) {
    m_analysisBoard = &board;
    connect(&board, &AnalysisBoard::changed, this, &NoteBar::showAnnotation);
    connect(m_ui->comment, &QPlainTextEdit::textChanged, this, &NoteBar::saveTypedComment);
    connect(m_ui->mark, &QComboBox::activated, this, [this](int index) {
        Annotation annotation = m_analysisBoard->annotation();
        annotation.rating = static_cast<MoveRating>(index);
        saveAnnotation(annotation);
    });
    showAnnotation();
}

QWidgetList NoteBar::controls() const {
    return {m_ui->comment, m_ui->mark, m_ui->highlight};
}

void NoteBar::toggleHighlight(Spot spot) {
    Annotation annotation = m_analysisBoard->annotation();
    if (std::erase(annotation.highlighted, spot) == 0)
        annotation.highlighted.insert(std::ranges::lower_bound(annotation.highlighted, spot), spot);
    saveAnnotation(annotation);
}

void NoteBar::stopHighlighting() {
    m_ui->highlight->setChecked(false);
}

bool NoteBar::eventFilter(QObject* /*comment*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}.contains(key->key()))
        return false;
    emit commentEditingFinished();
    return true;
}

void NoteBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        retranslateRatings();
    }
    QWidget::changeEvent(event);
}

void NoteBar::retranslateRatings() {
    for (int index = 0; index < m_ui->mark->count(); ++index) {
        const auto rating = static_cast<MoveRating>(index);
        m_ui->mark->setItemText(
            index, QString(QString::fromUtf8(signOf(rating)) + ' ' + describe(rating)).trimmed());
    }
}

void NoteBar::showAnnotation() {
    const Annotation& annotation = m_analysisBoard->annotation();
    if (const QString comment = QString::fromStdString(annotation.comment);
        withoutLineBreaks(m_ui->comment->toPlainText()) != comment) {
        const QSignalBlocker notTyped(m_ui->comment);
        m_ui->comment->setPlainText(comment);
        if (m_ui->comment->hasFocus())
            m_ui->comment->moveCursor(QTextCursor::End);
    }
    m_ui->mark->setCurrentIndex(static_cast<int>(annotation.rating));
    m_ui->mark->setEnabled(m_analysisBoard->node() != m_analysisBoard->start());
}

void NoteBar::saveTypedComment() {
    const QString typed = m_ui->comment->toPlainText();
    try {
        checkCommentLength(typed);
    } catch (const Problem& problem) {
        showAnnotation();
        emit editRefused(problem.message());
        return;
    }
    Annotation annotation = m_analysisBoard->annotation();
    annotation.comment = withoutLineBreaks(typed).toStdString();
    saveAnnotation(annotation);
}

void NoteBar::saveAnnotation(const Annotation& annotation) {
    if (m_analysisBoard->annotate(annotation))
        return;
    showAnnotation();
    emit editRefused(
        tr("No caben más notas: el límite es de %1 kB en total.").arg(MoveTree::maxAnnotationSize / 1000));
}

} // namespace puntigato
