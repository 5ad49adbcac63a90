#pragma once

#include "ui/board/board_picture.h"
#include "ui/page/actions.h"
#include "ui/page/route.h"
#include "ui/sound/sounds.h"

#include <QWidget>

#include <functional>

namespace puntigato {

class BoardView;
class Cursor;

/// What fills the window. A page is about one thing for as long as it lasts, and leads to other pages only by
/// `go`. Every page but the home page has a button "Volver", bound to `Actions::back`.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Where it stands in the game that it shows, if it shows one.
    virtual const Cursor* gameCursor() const { return nullptr; }
    /// Its board as it is on show, if it has one.
    virtual std::optional<Exhibit> exhibit() const { return std::nullopt; }
    /// The open game or analysis that it edits, if any.
    virtual const Session* session() const { return nullptr; }
    /// Closes whatever has been opened inside the page, in place of going back. Returns whether there was
    /// any.
    virtual bool closeDetail() { return false; }
    void go(const Route& route) { emit routeChosen(route); }
    /// Only the current page serves its actions. Those that no page serves are disabled.
    void setCurrent(bool current);

signals:
    void routeChosen(const puntigato::Route& route);
    /// Only where it may come or go while the page is on show.
    void exhibitChanged();
    void sounded(puntigato::Sound sound);

protected:
    Page(const Actions& actions, QWidget* parent) : QWidget(parent), m_actions(actions) {}

    const Actions& commands() const { return m_actions; }
    /// Without `run`, it is for the window to carry out.
    void serve(QAction* action, std::function<void()> run = {}, std::function<bool()> allowed = {});
    /// The zoom, and the ways to share its exhibit. `isSound` says whether the position can be written.
    void serveBoard(const std::function<BoardView&()>& board, const std::function<Game()>& game,
                    const std::function<bool()>& isSound);
    /// "Analizar" opens a scratch copy of its exhibit.
    void serveAnalysis(OpenGames& games, std::function<bool()> allowed);
    void analyseExhibit(OpenGames& games);
    /// The button opens the menu of those ways.
    void offerSharing(QAbstractButton& button);
    /// After any change in what is allowed.
    void enableActions();
    /// The language has changed.
    virtual void retranslate() = 0;

    void changeEvent(QEvent* event) override;

private:
    struct Service {
        QAction* action;
        std::function<bool()> allowed;
    };

    const Actions& m_actions;
    std::vector<Service> m_services;
    bool m_isCurrent = false;
};

} // namespace puntigato
