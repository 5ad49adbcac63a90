#pragma once

#include "model/analysis/position_editor.h"
#include "ui/page/page.h"
#include "ui/preferences.h"

#include <memory>

namespace puntigato {

namespace Ui {
class EditorPage;
}
class PenButton;

/// Where a position of any of the games is set up.
class EditorPage : public Page {
    Q_OBJECT

public:
    EditorPage(const Preferences& preferences, const Actions& actions, QWidget* parent);
    ~EditorPage() override;

    void open(const Match& match);
    Match match() const { return m_editor.match(); }
    std::optional<Exhibit> exhibit() const override;
    /// What is drawn has been used, or is not wanted.
    void settle() { m_isSettled = true; }

signals:
    void cancelled();
    void playRequested();
    /// It was left in some other way, with a possible position that would be lost.
    void abandoned();

protected:
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Look look() const;
    void connectControls();
    void makeScene();
    void showSeats();
    void refresh();

    std::unique_ptr<Ui::EditorPage> m_ui;
    const Preferences& m_preferences;
    PositionEditor m_editor;
    std::vector<std::pair<Owner, PenButton*>> m_pens;
    bool m_isSettled = false;
};

} // namespace puntigato
