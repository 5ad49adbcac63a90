#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/page.h"
#include "ui/preferences.h"

#include <memory>

namespace puntigato {

namespace Ui {
class EditorPage;
}
class PenButton;

/// The page where the user sets up a position of any game, in order to analyse it. The analysis keeps the
/// last valid position that was drawn, no matter how the user leaves the page.
class EditorPage : public Page {
    Q_OBJECT

public:
    /// `beginPositionEdit` must have been called on the analysis, which must outlive the page.
    EditorPage(AnalysisSession& analysis, Lobby& lobby, const Preferences& preferences,
               const Actions& actions, QWidget* parent);
    ~EditorPage() override;

    GuidePlace guidePlace() const override { return GuideSection::Analysing; }
    std::optional<Exhibit> exhibit() const override;
    const Session* session() const override { return &m_analysis; }

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Draws or erases the typed move as a click on it would. If the text is not a move of this board, shows
    /// why and returns false.
    bool drawTypedMove(const QString& text);
    /// Touches the spot with the current pen, and tells screen readers what the spot has become.
    void touchAndAnnounce(Spot spot);
    BoardStyle boardStyle() const;
    void connectControls();
    void makeScene();
    void refreshSeatControls();
    void refresh();

    std::unique_ptr<Ui::EditorPage> m_ui;
    const Preferences& m_preferences;
    const AnalysisSession& m_analysis;
    PositionEditor& m_editor;
    /// The buttons that choose the owner of what is drawn next. There is one for each seat, one for the
    /// special seat `nobody`, and one for the eraser, whose `Owner` is empty.
    std::vector<std::pair<Owner, PenButton*>> m_penButtons;
};

} // namespace puntigato
