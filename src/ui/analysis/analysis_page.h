#pragma once

#include "people/lobby/lobby.h"
#include "study/analysis/analyst.h"
#include "ui/page/board_page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class AnalysisPage;
}

/// "Analizar": both sides are moved by hand, and every move has its value. It thinks only while it is on
/// show.
class AnalysisPage : public BoardPage {
    Q_OBJECT

public:
    /// The session must outlive the page.
    AnalysisPage(AnalysisPtr analysis, OpenGames& games, Lobby& lobby, const Preferences& preferences,
                 const Actions& actions, QWidget* parent);
    ~AnalysisPage() override;

    std::optional<Exhibit> exhibit() const override;
    const Session* session() const override { return m_analysis.get(); }
    bool closeDetail() override;

protected:
    bool wantsCoordinates() const override { return true; }
    bool submit(const Reading& reading) override;
    BoardState boardState() const override;
    void showControls() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct News {
        QString text;
        const char* role;
    };

    void serveActions();
    void connectScene();
    void showValues();
    void showPositions();
    void examine();
    void editPosition();
    void editTopic();
    void makeExercise(const Topic& topic, const Answer& answer);
    void tellOfExercise();
    void tellIfFull(bool hasRoom);
    /// Until the next change.
    void tell(News news);
    QString summary() const;

    std::unique_ptr<Ui::AnalysisPage> m_ui;
    AnalysisPtr m_analysis;
    AnalysisBoard& m_board;
    OpenGames& m_games;
    Lobby& m_lobby;
    Analyst m_analyst;
    std::optional<News> m_news;
};

} // namespace puntigato
