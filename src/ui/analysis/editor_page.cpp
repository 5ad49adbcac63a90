#include "ui/analysis/editor_page.h"

#include "play/referee/phrases.h"
#include "text/lists.h"
#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/analysis/pen_button.h"
#include "ui/board/accessible_board.h"
#include "ui/board/game_presentation.h"
#include "ui/lobby/player_questions.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/tab_order.h"
#include "ui_editor_page.h"

#include <QKeyEvent>

namespace puntigato {
namespace {

using Touch = PositionEditor::Touch;

constexpr int penButtonsPerRow = 2;

} // namespace

EditorPage::EditorPage(AnalysisSession& analysis, Lobby& lobby, const Preferences& preferences,
                       const Actions& actions, QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::EditorPage>()),
      m_preferences(preferences),
      m_analysis(analysis),
      m_editor(analysis.editor()) {
    installBoardAccessibility();
    m_ui->setupUi(this);
    setMainControl(*m_ui->board);
    m_ui->typedMove->attachTo(*m_ui->board, [this](const QString& text) { return drawTypedMove(text); });
    m_ui->game->addItems(textForEachGame(titleOf));
    std::vector<Owner> pens{std::nullopt, nobody};
    for (Seat seat = rulesOf(mainGame).seats.max; seat-- > 0;)
        pens.insert(pens.begin(), seat);
    QWidgetList controls{m_ui->board, m_ui->typedMove, m_ui->game, m_ui->width, m_ui->height, m_ui->mover};
    for (int place = 0; const Owner pen : pens) {
        auto* button = new PenButton(this);
        m_ui->pens->addWidget(button, place / penButtonsPerRow, place % penButtonsPerRow);
        m_penButtons.emplace_back(pen, button);
        controls << button;
        connect(button, &QAbstractButton::clicked, this, [this, pen] { m_editor.setPen(pen); });
        ++place;
    }
    setTabOrderOf(controls + QWidgetList{m_ui->turn, m_ui->mirror, m_ui->clear, m_ui->undo, m_ui->redo,
                                         m_ui->showValues, m_ui->print, m_ui->branch, m_ui->analyse,
                                         m_ui->paste, m_ui->share, m_ui->back});

    const auto isPositionValid = [this] { return !m_editor.position()->whyUnreachable(); };
    bindBoardActions([this]() -> BoardView& { return *m_ui->board; },
                     [this] { return m_editor.setup().game; }, isPositionValid);
    bindAction(actions.showValues);
    bindAction(actions.readScore, [this] {
        announce(*this,
                 joinSentences({describeScores(m_editor.setup(), *m_editor.position()), m_ui->flaw->text()}));
    });
    bindAction(actions.analyse, [&actions] { actions.back->trigger(); }, isPositionValid);
    bindAction(actions.undoMove, [this] { m_editor.undo(); }, [this] { return m_editor.canUndo(); });
    bindAction(actions.redoMove, [this] { m_editor.redo(); }, [this] { return m_editor.canRedo(); });
    connectControls();
    connect(&m_editor, &PositionEditor::tableChanged, this, &EditorPage::makeScene);
    connect(&m_editor, &PositionEditor::changed, this, &EditorPage::refresh);
    connect(&preferences, &Preferences::changed, this, [this] {
        m_ui->board->board()->setBoardStyle(boardStyle());
        refresh();
    });
    connect(m_ui->branch, &QPushButton::clicked, this,
            [this, &lobby] { askToPlayFrom(*this, lobby, m_editor.match()); });
    makeScene();
    refresh();
}

EditorPage::~EditorPage() = default;

std::optional<Exhibit> EditorPage::exhibit() const {
    return Exhibit{m_editor.match()};
}

void EditorPage::retranslate() {
    m_ui->retranslateUi(this);
    for (int index = 0; index < m_ui->game->count(); ++index)
        m_ui->game->setItemText(index, titleOf(allGames.at(index)));
    refreshSeatControls();
    refresh();
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    m_ui->typedMove->handleUnusedKey(*event, presentationOf(m_editor.setup().game).inputMode);
}

bool EditorPage::drawTypedMove(const QString& text) {
    const MoveOrRefusal typed = m_editor.position()->parseMove(toParserInput(text));
    if (const Move* move = std::get_if<Move>(&typed)) {
        touchAndAnnounce(*move);
        return true;
    }
    m_ui->notice->setText(explain(m_editor.table(), std::get<Refusal>(typed)));
    setStyleRole(*m_ui->notice, "alert");
    announce(*this, m_ui->notice->text());
    return false;
}

void EditorPage::touchAndAnnounce(Spot spot) {
    m_editor.touch(spot, Touch::First);
    announce(*this, joinSentences({m_ui->board->board()->spotInfo(spot).name + '.', m_ui->flaw->text()}));
}

BoardStyle EditorPage::boardStyle() const {
    BoardStyle boardStyle = m_preferences.boardStyle();
    boardStyle.dice = false;
    return boardStyle;
}

void EditorPage::connectControls() {
    const Actions& actions = menuActions();
    bindButton(m_ui->undo, actions.undoMove);
    bindButton(m_ui->redo, actions.redoMove);
    bindButton(m_ui->print, actions.printSheets);
    bindButton(m_ui->analyse, actions.analyse);
    connect(m_ui->showValues, &QCheckBox::clicked, actions.showValues, &QAction::trigger);
    bindButton(m_ui->paste, actions.paste);
    bindShareButton(*m_ui->share);
    bindButton(m_ui->back, actions.back);
    connect(m_ui->turn, &QPushButton::clicked, &m_editor, &PositionEditor::rotate);
    connect(m_ui->mirror, &QPushButton::clicked, &m_editor, &PositionEditor::mirror);
    connect(m_ui->clear, &QPushButton::clicked, &m_editor, &PositionEditor::clear);
    connect(m_ui->mover, &QComboBox::activated, &m_editor, &PositionEditor::setMover);
    connect(m_ui->game, &QComboBox::activated, this,
            [this](int index) { m_editor.setGame(allGames.at(index)); });
    for (const CountBox* box : {m_ui->width, m_ui->height})
        connect(box, &QSpinBox::valueChanged, this, [this] {
            if (m_ui->width->isAllowed() && m_ui->height->isAllowed())
                m_editor.resize({m_ui->width->value(), m_ui->height->value()});
            refresh();
        });
}

void EditorPage::makeScene() {
    const Setup& setup = m_editor.setup();
    auto scene = presentationOf(setup.game).makeScene(setup, boardStyle());
    connect(scene.get(), &BoardScene::spotPicked, this, [this](Spot spot, bool isFirst) {
        m_editor.touch(spot, isFirst ? Touch::First : Touch::Continued);
    });
    connect(scene.get(), &BoardScene::spotRightClicked, &m_editor, &PositionEditor::erase);
    connect(scene.get(), &BoardScene::moveRequested, this, &EditorPage::touchAndAnnounce);
    m_ui->board->setBoard(std::move(scene));
    m_ui->board->setPickingSpots(true);

    const Range side = rulesOf(setup.game).sideLengths;
    for (const auto& [box, value] :
         {std::pair(m_ui->width, setup.board.width), {m_ui->height, setup.board.height}}) {
        const QSignalBlocker notTyped(box);
        box->setAllowedRange(side);
        box->setValue(value);
    }
    m_ui->size->setVisible(!side.isFixed());
    m_ui->sizeLabel->setVisible(!side.isFixed());
    m_ui->game->setCurrentIndex(static_cast<int>(setup.game));
    refreshSeatControls();
}

void EditorPage::refreshSeatControls() {
    const Setup& setup = m_editor.setup();
    const bool hasMarks = !rulesOf(setup.game).marks.empty();
    m_ui->mover->clear();
    for (const auto& [pen, button] : m_penButtons) {
        button->setVisible(pen == nobody ? m_editor.position()->textFormat().allowsNobody
                                         : pen < setup.seats());
        if (!pen || *pen == nobody) {
            button->setPen(pen ? tr("Sin dueño") : tr("Borrar"),
                           pen ? std::optional(rgbOf(currentTheme().muted)) : std::nullopt);
        } else if (*pen < setup.seats()) {
            const QString name = hasMarks ? setup.badges()[*pen] : setup.players[*pen].name.text();
            m_ui->mover->addItem(name);
            button->setPen(name, setup.players[*pen].colour.rgb);
        }
    }
}

void EditorPage::refresh() {
    const Setup& setup = m_editor.setup();
    const Position& position = *m_editor.position();
    const auto flaw = position.whyUnreachable();
    BoardScene& scene = *m_ui->board->board();
    scene.setState({m_editor.position()});
    scene.setMarks({.lost = flaw ? flaw->spots : coach::Places(),
                    .highlighted = m_editor.match().record.tree().annotation(MoveTree::root).highlighted});

    const bool isSizeAllowed = m_ui->width->isAllowed() && m_ui->height->isAllowed();
    m_ui->headline->setText(tr("Editar la posición"));
    m_ui->notice->setText(isSizeAllowed
                              ? joinSentences({tr("Elige un color, y toca el tablero o arrastra por él."),
                                               describeScores(setup, position)})
                              : explainBoardSizeRange(rulesOf(setup.game).sideLengths));
    setStyleRole(*m_ui->notice, isSizeAllowed ? "notice" : "alert");
    if (m_ui->flaw->setNote(
            flaw ? CoachNote{tr("Posición imposible"), explain(setup, *flaw), CoachNote::Tone::Bad}
                 : CoachNote()) &&
        flaw)
        announce(*this, m_ui->flaw->text());
    m_ui->mover->setCurrentIndex(position.turn());
    for (const auto& [pen, button] : m_penButtons) {
        setStyleRole(*button, pen == m_editor.pen() ? "current" : "");
        button->setAccessibleDescription(pen == m_editor.pen() ? tr("Dibujas con este") : QString());
    }
    m_ui->showValues->setChecked(m_preferences.get(prefs::values));
    m_ui->branch->setEnabled(!flaw && !position.isOver());
    updateEnabledActions();
}

} // namespace puntigato
