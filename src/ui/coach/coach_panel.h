#pragma once

#include "model/coach/hinter.h"
#include "model/play/referee.h"
#include "ui/preferences.h"

#include <QWidget>

namespace puntigato {

namespace Ui {
class CoachPanel;
}
class BoardView;

/// The coach beside a game: its hints, the chains, and the warning before a needless gift. Any change
/// of position drops a hint or a warning.
class CoachPanel : public QWidget {
    Q_OBJECT

public:
    explicit CoachPanel(QWidget* parent = nullptr);
    ~CoachPanel() override;

    void follow(Referee& referee, Preferences& preferences, BoardView& board);
    void askForHint();
    /// Whether a person's move gets a warning in place of being played. The same move again goes through.
    bool holdsBack(Move move);
    bool hasNote() const;

signals:
    void noteChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Warning {
        Move line;
        coach::Slip slip;
    };

    void refresh();

    std::unique_ptr<Ui::CoachPanel> m_ui;
    Referee* m_referee = nullptr;
    Preferences* m_preferences = nullptr;
    BoardView* m_board = nullptr;
    coach::CoachPtr m_coach = std::make_shared<coach::Coach>();
    Hinter m_hinter;
    std::optional<Warning> m_warning;
};

} // namespace puntigato
