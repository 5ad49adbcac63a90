#pragma once

#include "study/coach/practice.h"
#include "ui/page/board_page.h"

namespace puntigato {

namespace Ui {
class StudyPage;
}
struct Comparison;

/// What a lesson and a review share: a board for a Practice, under a heading and beside a panel.
class StudyPage : public BoardPage {
    Q_OBJECT

public:
    ~StudyPage() override;

protected:
    /// What stands around the board. Like everything on the page, it is worked out afresh each time.
    enum class Chains { Hidden, IfAskedFor, Shown };
    struct Frame {
        QString headline;
        QString notice;
        Marks marks;
        Chains chains = Chains::IfAskedFor;
        bool offersAnalysis = true; ///< As a button; not while that would give an answer away.
    };

    /// The practice must outlive the page.
    StudyPage(Practice& practice, const Preferences& preferences, const Actions& actions, QWidget* parent);

    Practice& practice() const { return m_practice; }
    QWidget& panel() const;
    /// Tab goes from the board through these.
    void setControls(const QWidgetList& controls);
    QString scores() const;
    /// The learner's wrong move, and the places that it loses until the board goes on.
    Marks marksOfRefutation() const;

    /// From that ply of the match.
    void compare(Match match, int ply, const Comparison& comparison);

    /// Brings the panel up to date.
    virtual Frame showPanel() = 0;

    bool submit(const Reading& reading) override;
    bool takesKeys() const override;
    void showControls() override;
    void retranslate() override;

private:
    std::unique_ptr<Ui::StudyPage> m_ui;
    Practice& m_practice;
};

} // namespace puntigato
