#pragma once

#include "people/ladder/careers.h"
#include "study/coach/control_finder.h"
#include "study/coach/tutor.h"
#include "ui/page/actions.h"
#include "ui/preferences.h"

#include <QWidget>

namespace puntigato {

namespace Ui {
class CoachPanel;
}
class BoardView;

/// The panel beside a game that shows the tutor's hints and warnings, and a note that counts the chains on
/// the board. It also marks on the board the squares, boxes and lines that its text mentions.
class CoachPanel : public QWidget {
    Q_OBJECT

public:
    explicit CoachPanel(QWidget* parent = nullptr);
    ~CoachPanel() override;

    void connectTo(Tutor& tutor, const Careers& careers, const Preferences& preferences,
                   const Actions& actions, BoardView& board);
    void refresh();
    bool hasNote() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<Ui::CoachPanel> m_ui;
    Tutor* m_tutor = nullptr;
    const Preferences* m_preferences = nullptr;
    BoardView* m_board = nullptr;
    ControlFinder m_controlFinder;
};

} // namespace puntigato
