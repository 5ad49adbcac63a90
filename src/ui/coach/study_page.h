#pragma once

#include "model/coach/practice.h"
#include "ui/preferences.h"

#include <QWidget>

namespace puntigato {

namespace Ui {
class StudyPage;
}

/// What a lesson and a review share: a board for a Practice, under a heading and beside a panel.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    ~StudyPage() override;

signals:
    void backRequested();

protected:
    /// What stands around the board. Like everything on the page, it is worked out afresh each time.
    struct Frame {
        QString headline;
        QString notice;
        QString back;
        Marks marks;
        bool showsChains = false; ///< Even if the player has not asked for them.
    };

    StudyPage(const Preferences& preferences, QWidget* parent);

    Practice& practice() { return m_practice; }
    const Practice& practice() const { return m_practice; }
    QWidget& panel() const;
    void addUnderBoard(QWidget& widget);
    /// Tab goes from the board through these.
    void setControls(const QWidgetList& controls);
    /// Before the first position of another board is shown.
    void setTable(const Setup& setup, const Table& table);
    void refresh();
    /// "Tú: 3 · Rival: 2", in a game that is played for boxes.
    QString scores() const;
    /// The learner's wrong move, and the places that it loses until the board goes on.
    Marks marksOfRefutation() const;

    /// Brings the panel up to date.
    virtual Frame showPanel() = 0;
    virtual void retranslate() = 0;

    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool submit(const Reading& reading);
    void applyPreferences();

    std::unique_ptr<Ui::StudyPage> m_ui;
    const Preferences& m_preferences;
    Practice m_practice;
    Setup m_setup{};
    Table m_table{};
    std::optional<Refusal> m_refusal;
};

} // namespace puntigato
