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
    /// The place in the game that the page shows. Null if the page shows no game.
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
    /// Tells the page whether it is the window's current page. The actions that a page has bound with
    /// `bindAction` are enabled only while that page is current. So a shared action is disabled unless the
    /// current page has bound it.
    void setCurrent(bool current);

signals:
    void routeChosen(const puntigato::Route& route);
    /// The result of `exhibit()` may have changed. A page needs to emit this only if its board can appear or
    /// disappear while the page is visible.
    void exhibitChanged();
    /// Asks the window to play a sound, which it does unless sound is turned off.
    void soundRequested(puntigato::Sound sound);

protected:
    Page(const Actions& actions, QWidget* parent) : QWidget(parent), m_actions(actions) {}

    const Actions& menuActions() const { return m_actions; }
    /// Makes this page handle a menu action while it is the current page. Triggering the action calls
    /// `handler`. If `handler` is empty, the page only enables the action, and the window carries it out. The
    /// action is enabled while `isAllowed` returns true, or always if `isAllowed` is empty.
    void bindAction(QAction* action, std::function<void()> handler = {},
                    std::function<bool()> isAllowed = {});
    /// Binds the actions that zoom, copy and export the board. The actions that copy it as text are enabled
    /// only while `isPositionValid` returns true. Pass an empty function if the page's position is always
    /// valid.
    void bindBoardActions(const std::function<BoardView&()>& board, const std::function<Game()>& game,
                          const std::function<bool()>& isPositionValid);
    /// Makes the board the page's main control. It gets the focus when the page opens, and when the user
    /// clicks anything that takes no focus itself, so that typed moves do not go on into the last field that
    /// was used.
    void setMainControl(BoardView& board);
    /// Binds the "Analizar" action, which opens the analysis board on a copy of the match that `exhibit()`
    /// returns.
    void bindAnalyseAction(OpenGames& games, std::function<bool()> isAllowed);
    void openExhibitInAnalysis(OpenGames& games);
    /// Makes the button open the menu of the actions that copy and export the board.
    void bindShareButton(QAbstractButton& button);
    /// Enables or disables each action that this page has bound. Call it whenever an `isAllowed` function
    /// that was given to `bindAction` may have changed its answer.
    void updateEnabledActions();
    /// Sets the page's texts again. It is called when the language changes.
    virtual void retranslate() = 0;

    void changeEvent(QEvent* event) override;

private:
    struct BoundAction {
        QAction* action;
        std::function<bool()> isAllowed;
    };

    const Actions& m_actions;
    std::vector<BoundAction> m_boundActions;
    bool m_isCurrent = false;
};

} // namespace puntigato
