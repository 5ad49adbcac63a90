#pragma once

#include "ui/board/board_picture.h"
#include "ui/page/actions.h"
#include "ui/page/guide_place.h"
#include "ui/page/route.h"
#include "ui/sound/sounds.h"

#include <QWidget>

#include <functional>

namespace puntigato {

class BoardView;
class Cursor;

/// Base class of the screens that fill the window. A page has one subject, such as a game, for its whole
/// life, and opens other pages only through `navigateTo`. Every page except the home page has a button
/// "Volver", bound to `Actions::back`.
class Page : public QWidget {
    Q_OBJECT

public:
    /// The page's cursor in the game that it shows. Null if the page shows no game.
    virtual const Cursor* gameCursor() const { return nullptr; }
    /// The board as the page shows it now, to be copied, printed or put to a vote. Empty if the page has no
    /// board.
    virtual std::optional<Exhibit> exhibit() const { return std::nullopt; }
    /// The open game or analysis that the page edits. Null if there is none.
    virtual const Session* session() const { return nullptr; }
    /// Where the help opens when it is asked for on this page.
    virtual GuidePlace guidePlace() const { return GuideSection::Introduction; }
    /// The router calls this before going back. A page that has a detail view open, such as an enlarged
    /// board, closes the view and returns true, and the router then stays on the page.
    virtual bool closeDetailView() { return false; }
    void navigateTo(const Route& route) { emit routeChosen(route); }
    /// Tells the page whether it is the current page. The actions that it has bound are enabled only while it
    /// is current, so an action that the current page has not bound is disabled.
    void setCurrent(bool current);

signals:
    void routeChosen(const puntigato::Route& route);
    /// `exhibit` may have changed. Only a page whose board can appear or disappear while the page is visible
    /// needs to emit this.
    void exhibitChanged();
    /// Asks the window to play a sound, which it does unless sound is turned off.
    void soundRequested(puntigato::Sound sound);

protected:
    Page(const Actions& actions, QWidget* parent) : QWidget(parent), m_actions(actions) {}

    const Actions& menuActions() const { return m_actions; }
    /// Makes this page handle a menu action while it is the current page. The action is enabled when
    /// `allowed` returns true or is empty, and triggering it calls `run`. If `run` is empty, the page only
    /// enables the action and the window carries it out.
    void bindAction(QAction* action, std::function<void()> run = {}, std::function<bool()> allowed = {});
    /// Binds the actions that zoom, copy and export the board. `isPositionValid` says whether the position
    /// can be written as text; leave it empty if that is always so.
    void bindBoardActions(const std::function<BoardView&()>& board, const std::function<Game()>& game,
                          const std::function<bool()>& isPositionValid);
    /// Binds "Analizar", which opens a scratch copy of the page's exhibit on the analysis board.
    void bindAnalyseAction(OpenGames& games, std::function<bool()> allowed);
    void openExhibitInAnalysis(OpenGames& games);
    /// Makes the button open the menu of the actions that copy and export the board.
    void bindShareButton(QAbstractButton& button);
    /// Enables or disables each bound action. Call it whenever the answer of an `allowed` function may have
    /// changed.
    void updateEnabledActions();
    /// Sets the page's texts again. It is called when the language changes.
    virtual void retranslate() = 0;

    void changeEvent(QEvent* event) override;

private:
    struct BoundAction {
        QAction* action;
        std::function<bool()> allowed;
    };

    const Actions& m_actions;
    std::vector<BoundAction> m_boundActions;
    bool m_isCurrent = false;
};

} // namespace puntigato
