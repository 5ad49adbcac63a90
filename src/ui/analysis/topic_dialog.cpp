#include "ui/analysis/topic_dialog.h"

#include "play/referee/phrases.h"
#include "text/lists.h"
#include "text/typed_text.h"
#include "ui/widgets/dialogs.h"
#include "ui_topic_dialog.h"

namespace puntigato {

TopicDialog::TopicDialog(AnalysisBoard& board, const Analyst& analyst, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TopicDialog>()), m_analysisBoard(board), m_analyst(analyst) {
    m_ui->setupUi(this);
    m_ui->title->setMaxLength(MatchTopic::maxTitleLength);
    m_ui->title->setText(board.match().topic.title);
    m_ui->question->setMaxLength(MatchTopic::maxQuestionLength);
    m_ui->question->setText(board.match().topic.question);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Guardar solo el texto"));
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->question, &QLineEdit::textChanged, this, &TopicDialog::showAnswerStatus);
    connect(&analyst, &Analyst::changed, this, &TopicDialog::showAnswerStatus);
    connect(m_ui->makeExercise, &QPushButton::clicked, this, [this] {
        QDialog::accept();
        emit exerciseChosen(topic(), m_analysisBoard.exerciseAnswerFrom(m_analyst.ranking()));
    });
    showAnswerStatus();
    ensurePolished();
    resizeWithinScreen(*this, {36 * fontMetrics().height(), 15 * fontMetrics().height()});
}

TopicDialog::~TopicDialog() = default;

void TopicDialog::accept() {
    m_analysisBoard.setTopic(topic());
    QDialog::accept();
}

MatchTopic TopicDialog::topic() const {
    return {withoutLineBreaks(m_ui->title->text()).trimmed(),
            withoutLineBreaks(m_ui->question->text()).trimmed()};
}

// Tells the user whether the right answer to the exercise is known. The text never names the right move,
// since the teacher's pupils may be watching the screen.
void TopicDialog::showAnswerStatus() {
    const ExerciseAnswer found = m_analysisBoard.exerciseAnswerFrom(m_analyst.ranking());
    const auto all = std::ssize(m_analysisBoard.referee().position()->legalMoves());
    QString text = tr(
        "Todavía no está comprobada. Deja pensar más, o juega la respuesta en el tablero y vuelve una jugada atrás.");
    if (all == 0)
        text = tr("Aquí la partida ya terminó: no hay jugada que buscar.");
    else if (found.proved && std::ssize(found.moves) == all)
        text = tr("Comprobado: aquí todas las jugadas valen lo mismo, y cualquiera lo resolverá.");
    else if (found.proved)
        text = tr("Comprobado: %n de las %1 jugadas es/son correcta(s).", nullptr,
                  static_cast<int>(found.moves.size()))
                   .arg(all);
    else if (!found.moves.empty())
        text = tr("No está comprobada: la respuesta será la jugada que sigue en tu lista.");
    m_ui->answer->setText(joinSentences(
        {tr("Un ejercicio pide la mejor jugada en la posición que se ve."), text,
         topic().question.isEmpty() && !found.moves.empty() ? tr("Falta la pregunta.") : QString()}));
    m_ui->makeExercise->setEnabled(!found.moves.empty() && !topic().question.isEmpty());
    (m_ui->makeExercise->isEnabled() ? m_ui->makeExercise : m_ui->buttons->button(QDialogButtonBox::Ok))
        ->setDefault(true);
}

} // namespace puntigato
