#pragma once

#include "people/ladder/post_game.h"
#include "ui/page/actions.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class EndingPanel;
}

/// The panel beside a finished game, with the stars earned and the buttons for what to do next. It also asks
/// a winner who has no name to enter one.
class EndingPanel : public QWidget {
    Q_OBJECT
public:
    explicit EndingPanel(QWidget* parent = nullptr);
    ~EndingPanel() override;

    void connectTo(const PostGame& postGame, People& people, const Actions& actions);
    void refresh();
    void setRematchOffered(bool offered);
    /// The stars earned, in words for a screen reader. Empty if none are shown.
    QString spokenReward() const;
    /// The panel's controls, in tab order.
    QWidgetList controls() const;

signals:
    /// The winner, who had no name, has typed one and is now the current person.
    void nameSaved();
    /// The user chose to play a new game against a harder rival.
    void harderRivalChosen(const puntigato::Setup& setup);
    /// The user chose to go on with a step of the learning path, such as a lesson or a duel.
    void stepChosen(const puntigato::Step& step);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// If a name was typed, adds a person with that name and makes them the current player. Returns false,
    /// after showing the reason, if the name was refused.
    bool saveTypedName();

    std::unique_ptr<Ui::EndingPanel> m_ui;
    const PostGame* m_postGame = nullptr;
    People* m_people = nullptr;
};

} // namespace puntigato
