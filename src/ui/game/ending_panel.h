#pragma once

#include "people/ladder/aftermath.h"
#include "ui/page/actions.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class EndingPanel;
}

/// Beside a game that has ended: its stars, and the ways to go on.
class EndingPanel : public QWidget {
    Q_OBJECT
public:
    explicit EndingPanel(QWidget* parent = nullptr);
    ~EndingPanel() override;

    void follow(const Aftermath& aftermath, const Actions& actions);
    void refresh();
    void offerRematch(bool offered);
    /// For a screen reader: the stars, if there are any.
    QString spokenReward() const;
    /// In the order of the Tab key.
    QWidgetList controls() const;

signals:
    void offerTaken(const puntigato::Aftermath::Offer& offer);
    void lessonRequested(const puntigato::Unit& lesson);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<Ui::EndingPanel> m_ui;
    const Aftermath* m_aftermath = nullptr;
};

} // namespace puntigato
