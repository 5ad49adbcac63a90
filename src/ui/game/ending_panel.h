#pragma once

#include "people/ladder/aftermath.h"
#include "ui/page/actions.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class EndingPanel;
}

/// Beside a game that has ended: its stars, and the ways to go on. It asks a winner who has no name for one.
class EndingPanel : public QWidget {
    Q_OBJECT
public:
    explicit EndingPanel(QWidget* parent = nullptr);
    ~EndingPanel() override;

    void follow(const Aftermath& aftermath, People& people, const Actions& actions);
    void refresh();
    void offerRematch(bool offered);
    /// For a screen reader: the stars, if there are any.
    QString spokenReward() const;
    /// In the order of the Tab key.
    QWidgetList controls() const;

signals:
    void tableChosen(const puntigato::Setup& table);
    void stepChosen(const puntigato::Step& step);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// Makes a person of the name that was typed, if any was. Returns false if that name will not do.
    bool keepName();

    std::unique_ptr<Ui::EndingPanel> m_ui;
    const Aftermath* m_aftermath = nullptr;
    People* m_people = nullptr;
};

} // namespace puntigato
