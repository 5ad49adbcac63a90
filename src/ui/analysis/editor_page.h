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

signals:
    void cancelled();
    void playRequested();

protected:
    void retranslate() override;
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
    QList<PenButton*> m_pens; ///< Nobody's, and then one for each seat.
};

} // namespace puntigato
