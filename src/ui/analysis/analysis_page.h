#pragma once

#include "model/analysis/analysis_board.h"
#include "model/analysis/analyst.h"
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
    /// The board must outlive the page.
    AnalysisPage(AnalysisBoard& board, const Preferences& preferences, const Actions& actions,
                 QWidget* parent);
    ~AnalysisPage() override;

    std::optional<Exhibit> exhibit() const override;
    /// Whether its way back leads home, or to the page that it was opened from.
    void setLeadsHome(bool home);

signals:
    void backRequested();
    void playRequested();

protected:
    bool submit(const Reading& reading) override;
    BoardState boardState() const override;
    void showControls() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct News {
        QString text;
        const char* role;
    };

    void serveActions();
    void connectScene();
    void showValues();
    void examine();
    void editTopic();
    /// Until the next change.
    void tell(News news);
    QString summary() const;

    std::unique_ptr<Ui::AnalysisPage> m_ui;
    AnalysisBoard& m_board;
    Analyst m_analyst;
    std::optional<News> m_news;
    bool m_leadsHome = true;
};

} // namespace puntigato
