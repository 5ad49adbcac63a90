#include "ui/analysis/analysis_page.h"

#include "play/referee/phrases.h"
#include "study/analysis/value_wording.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "ui/access/announce.h"
#include "ui/analysis/topic_dialog.h"
#include "ui/lobby/player_questions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_analysis_page.h"

#include <QAccessible>
#include <QShowEvent>

namespace puntigato {

AnalysisPage::AnalysisPage(AnalysisPtr analysis, OpenGames& games, Lobby& lobby,
                           const Preferences& preferences, const Actions& actions, QWidget* parent)
    : BoardPage(analysis->board().referee(), preferences, actions, parent),
      m_ui(std::make_unique<Ui::AnalysisPage>()),
      m_analysis(std::move(analysis)),
      m_analysisBoard(m_analysis->board()),
      m_games(games),
      m_lobby(lobby) {
    m_ui->setupUi(this);
    attachBoard(*m_ui->board, *m_ui->typedMove);
    m_ui->values->connectTo(m_analyst, actions);
    m_ui->variations->connectTo(m_analysisBoard, actions);
    m_ui->notes->connectTo(m_analysisBoard);
    m_ui->review->connectTo(*m_analysis);
    setTabOrderOf(QWidgetList{m_ui->board} + m_ui->values->controls() +
                  m_ui->variations->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) +
                  m_ui->review->controls() + m_ui->notes->controls() +
                  QWidgetList{m_ui->typedMove, m_ui->topic, m_ui->branch, m_ui->positions, m_ui->editPosition,
                              m_ui->share, m_ui->back});
    bindActions();
    connect(m_ui->board, &BoardView::boardReplaced, this, &AnalysisPage::connectScene);
    connect(m_ui->branch, &QPushButton::clicked, this,
            [this] { askToPlayFrom(*this, m_lobby, m_analysisBoard.shown()); });
    connect(m_ui->positions, &QComboBox::activated, this, [this](int index) {
        m_analysisBoard.goToPosition(index, m_analysisBoard.matchAt(index).record.ply());
    });
    connect(m_ui->values, &ValueList::moveChosen, this, [this](Move move) {
        m_ui->notes->stopHighlighting();
        submitMove(move);
    });
    connect(m_ui->notes, &NoteBar::commentEditingFinished, m_ui->board, qOverload<>(&QWidget::setFocus));
    connect(m_ui->notes, &NoteBar::editRefused, this,
            [this](const QString& cause) { showNotice({cause, "alert"}); });
    connect(m_ui->notes, &NoteBar::highlightingToggled, this, [this](bool on) {
        m_ui->board->setPickingSpots(on);
        showBoard();
        refresh();
    });
    connect(&m_analysisBoard, &AnalysisBoard::changed, this, &AnalysisPage::refresh);
    connect(&m_analysisBoard, &AnalysisBoard::navigated, this, [this] {
        if (QAccessible::isActive() && !m_ui->variations->isAncestorOf(focusWidget()))
            announce(*this, m_ui->variations->spokenCurrentMove());
    });
    connect(&m_analysisBoard, &AnalysisBoard::editedInCopy, this, [this] {
        showNotice(
            {tr("La partida queda como se jugó. Sigues en una copia, que se guarda con ella."), "news"});
    });
    connect(&m_analyst, &Analyst::changed, this, &AnalysisPage::refresh);
    connect(&m_analysis->reviewer(), &Reviewer::changed, this, &AnalysisPage::refresh);
    connect(&m_analysis->reviewer(), &Reviewer::finished, this, &AnalysisPage::refresh);
    connect(this, &BoardPage::refusalChanged, this, &AnalysisPage::refresh);
    connect(&tutor(), &Tutor::refused, this, [this] { announce(*this, m_ui->notice->text()); });
    makeScene();
    showBoard();
    refresh();
    if (m_analysisBoard.match().purpose == MatchPurpose::Exercise && m_analysis->file().exists())
        showExerciseSaved();
}

AnalysisPage::~AnalysisPage() = default;

std::optional<Exhibit> AnalysisPage::exhibit() const {
    Match shown = m_analysisBoard.shown();
    for (const auto& [node, verdict] : m_ui->review->reviewRatings()) {
        Annotation annotation = shown.record.tree().annotation(node);
        annotation.rating = annotation.rating == MoveRating::None ? verdict : annotation.rating;
        shown.record.annotate(node, annotation);
    }
    return Exhibit{std::move(shown), viewCursor().lastTurn(), board().board()->marks()};
}

bool AnalysisPage::closeDetailView() {
    const bool wasHighlighting = board().board()->isPickingSpots();
    m_ui->notes->stopHighlighting();
    return wasHighlighting;
}

bool AnalysisPage::submitMove(const MoveOrRefusal& reading) {
    const Move* move = std::get_if<Move>(&reading);
    if (move && board().board()->isPickingSpots()) {
        m_ui->notes->toggleHighlight(*move);
        return true;
    }
    if (!move || viewCursor().position()->refusal(*move) || m_analysisBoard.hasRoomForMove(*move))
        return BoardPage::submitMove(reading);
    showNotice(
        {tr("No caben más de %1 jugadas: borra alguna variante.").arg(MoveTree::maxMoveCount), "alert"});
    return false;
}

BoardState AnalysisPage::boardState() const {
    BoardState state = BoardPage::boardState();
    state.acceptsMove &= !board().board()->isPickingSpots();
    return state;
}

void AnalysisPage::refreshControls() {
    if (m_analyst.position() != viewCursor().position()) {
        m_notice.reset();
        restartAnalyst(); // This function runs again when the analyst emits `changed`.
        return;
    }
    const MatchTopic& topic = m_analysisBoard.match().topic;
    const Position& position = *viewCursor().position();
    const std::array untitled{tr("Análisis de la partida"), tr("Análisis"), tr("Ejercicio")};
    m_ui->headline->setText(topic.title.isEmpty()
                                ? untitled.at(static_cast<std::size_t>(m_analysisBoard.match().purpose))
                                : topic.title);
    m_ui->question->setText(topic.question);
    m_ui->question->setVisible(!topic.question.isEmpty());
    Notice notice = m_notice.value_or(Notice{positionSummary(), "notice"});
    if (!refusalText().isEmpty())
        notice = {refusalText(), "alert"};
    else if (board().board()->isPickingSpots() && !m_notice)
        notice = {tr("Toca lo que quieras resaltar. Para volver a jugar, pulsa otra vez «Resaltar»."),
                  "news"};
    m_ui->notice->setText(notice.text);
    setStyleRole(*m_ui->notice, notice.styleRole);
    fillPositionsBox();
    m_ui->review->refresh(preferences().get(prefs::values));
    m_ui->variations->setReviewRatings(m_ui->review->reviewRatings());
    m_ui->branch->setEnabled(!position.isOver());

    BoardMarks marks{.highlighted = m_analysisBoard.annotation().highlighted};
    if (m_analyst.isReadyToShow()) {
        showValues();
        marks.values = m_ui->values->values();
    }
    if (const auto survey = familyOf(referee().setup().game).surveyChains;
        survey && preferences().get(prefs::chains)) {
        marks.chains = survey(position);
        // Safe lines are not marked while values are shown, since each value is drawn on top of its line.
        if (!marks.values.empty())
            marks.chains->safeLines.clear();
    }
    board().board()->setMarks(marks);
}

void AnalysisPage::showValues() {
    const bool areShown = preferences().get(prefs::values);
    const coach::Ranking& ranking = m_analyst.ranking();
    const Table& table = referee().record().table();
    m_ui->values->refresh(referee().match(), areShown);
    CoachNote note;
    const QList<Player>& players = referee().setup().players;
    const Name& mover = players[viewCursor().position()->turn()].name;
    // The coach's explanation calls the player to move "tú" (you). If the user is a different player, the
    // explanation is preceded by a sentence that asks the user to imagine being the player to move.
    const bool isForAnotherPlayer =
        !mover.isYou() && std::ranges::any_of(players, &Name::isYou, &Player::name);
    if (const QString reason = describeTopMoveReason(ranking); areShown && !reason.isEmpty())
        note = {(ranking.isBestProved() || ranking.moves.front().outlook.chance() == 1.0 ? tr("Por qué %1")
                                                                                         : tr("Quizá %1"))
                    .arg(describe(table, ranking.moves.front().move)),
                isForAnotherPlayer ? askToImagineBeing(mover) + ' ' + reason : reason, CoachNote::Tone::Good};
    else if (areShown && m_analyst.isThinking())
        note = {tr("Por qué"), tr("Pensando…"), CoachNote::Tone::Good};
    m_ui->reason->setNote(note);
}

void AnalysisPage::fillPositionsBox() {
    QComboBox& box = *m_ui->positions;
    const int count = m_analysisBoard.positionCount();
    while (box.count() > count)
        box.removeItem(box.count() - 1);
    for (int index = 0; index < count; ++index) {
        const QString name =
            m_analysisBoard.matchAt(index).isGame() ? tr("La partida") : tr("Posición %1").arg(index + 1);
        if (index == box.count())
            box.addItem(name);
        else if (box.itemText(index) != name)
            box.setItemText(index, name);
    }
    box.setCurrentIndex(m_analysisBoard.positionIndex());
    box.setVisible(count > 1);
}

void AnalysisPage::retranslate() {
    m_ui->retranslateUi(this);
    m_notice.reset();
    refresh();
}

void AnalysisPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        restartAnalyst();
}

void AnalysisPage::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) // The window was only minimised.
        return;
    m_analyst.close();
    m_analysis->reviewer().close();
}

void AnalysisPage::bindActions() {
    const Actions& actions = menuActions();
    const auto bindStepAction = [this](QAction* action,
                                       const std::function<std::optional<MoveTree::Node>()>& target) {
        bindAction(
            action, [=, this] { m_analysisBoard.goTo(target().value_or(m_analysisBoard.node())); },
            [=, this] { return target().value_or(m_analysisBoard.node()) != m_analysisBoard.node(); });
    };
    bindStepAction(actions.lookAtFirst, [this] { return m_analysisBoard.start(); });
    bindStepAction(actions.lookBack, [this] { return m_analysisBoard.previous(); });
    bindStepAction(actions.lookOn, [this] { return m_analysisBoard.next(); });
    bindStepAction(actions.lookAtLast,
                   [this] { return m_analysisBoard.tree().lastNodeOfLine(m_analysisBoard.node()); });
    bindStepAction(actions.earlierVariation, [this] { return m_analysisBoard.sibling(-1); });
    bindStepAction(actions.laterVariation, [this] { return m_analysisBoard.sibling(1); });
    bindAction(
        actions.undoMove, [this] { m_analysisBoard.undo(); }, [this] { return m_analysisBoard.canUndo(); });
    bindAction(
        actions.redoMove, [this] { m_analysisBoard.redo(); }, [this] { return m_analysisBoard.canRedo(); });
    bindAction(
        actions.promote, [this] { warnIfOverSizeLimit(m_analysisBoard.promote()); },
        [this] { return m_analysisBoard.canPromote(); });
    bindAction(
        actions.removeLine, [this] { warnIfOverSizeLimit(m_analysisBoard.remove()); },
        [this] { return m_analysisBoard.canRemove(); });
    bindAction(
        actions.reviewGame,
        [this] { navigateTo(ReviewRoute{std::make_shared<GameReview>(m_lobby.people(), m_analysis)}); },
        [this] { return GameReview::isPossible(m_analysisBoard.match()); });
    bindAction(actions.newGame, [this] { navigateTo(AnalysisRoute{m_games.analyseBlank()}); });
    bindAction(actions.editPosition, [this] { editPosition(); });
    bindAction(actions.editTopic, [this] { editTopic(); });
    bindAction(actions.readScore, [this] {
        announce(*this, joinSentences({positionSummary(), m_ui->reason->accessibleName()}));
    });
    for (QAction* action : {actions.saveAs, actions.showValues})
        bindAction(action);
    bindButton(m_ui->topic, actions.editTopic);
    bindButton(m_ui->editPosition, actions.editPosition);
    bindButton(m_ui->back, actions.back);
    bindShareButton(*m_ui->share);
}

void AnalysisPage::connectScene() {
    m_ui->notes->stopHighlighting();
    connect(board().board(), &BoardScene::spotRightClicked, m_ui->notes, &NoteBar::toggleHighlight);
    connect(board().board(), &BoardScene::spotPicked, m_ui->notes, &NoteBar::toggleHighlight);
}

void AnalysisPage::restartAnalyst() {
    m_analyst.analysePosition(viewCursor().position());
    if (!isVisible())
        m_analyst.close();
}

void AnalysisPage::editPosition() {
    if (!m_analysisBoard.hasRoomForPosition()) {
        warnIfOverSizeLimit(false);
        return;
    }
    m_analysis->beginPositionEdit();
    navigateTo(EditorRoute{m_analysis});
}

void AnalysisPage::editTopic() {
    connect(openDialog<TopicDialog>(m_analysisBoard, m_analyst, this), &TopicDialog::exerciseChosen, this,
            &AnalysisPage::makeExercise);
}

void AnalysisPage::makeExercise(const MatchTopic& topic, const ExerciseAnswer& answer) {
    if (const auto another = m_analysisBoard.makeExercise(topic, answer))
        navigateTo(AnalysisRoute{m_games.openAndSave(*another)});
    else
        showExerciseSaved();
}

void AnalysisPage::showExerciseSaved() {
    showNotice(
        {tr("El ejercicio ya está en «Mis partidas». Repártelo con «Mi clase → Trabajo → Añadir tareas…», o con «Partida → Guardar como…»."),
         "news"});
}

void AnalysisPage::warnIfOverSizeLimit(bool wasWithinLimit) {
    if (!wasWithinLimit)
        showNotice(
            {tr("En este análisis no caben más posiciones. Borra una con la × en su inicio, o empieza otro con «Partida → Nueva partida»."),
             "alert"});
}

void AnalysisPage::showNotice(Notice notice) {
    m_notice = std::move(notice);
    refresh();
    announce(*this, m_ui->notice->text());
}

QString AnalysisPage::positionSummary() const {
    const Setup& setup = referee().setup();
    const Position& position = *viewCursor().position();
    if (!m_analysisBoard.match().isGame() && m_analysisBoard.match().isUntouched() &&
        m_analysisBoard.tree().size() == 0)
        return tr("Aquí mueves tú por todos. Para poner una posición, pulsa «Editar posición».");
    const QString scores = describeScores(setup, position);
    return joinSentences(
        {scores.isEmpty() ? QString() : scores + '.', describeState(setup, position),
         preferences().get(prefs::values) ? outlookOf(setup, position, m_analyst.ranking()) : QString()});
}

} // namespace puntigato
