#pragma once

#include "storage/settings/settings.h"
#include "ui/sheets/sheet.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class SheetsDialog;
}

/// A page as it will be printed.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setSheet(const Sheet& sheet);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Sheet> m_sheet;
};

/// "Imprimir hojas": makes a PDF, and hands it to the system's viewer to be printed.
class SheetsDialog : public QDialog {
    Q_OBJECT

public:
    /// `present` is the position on the screen, if there is one. Every choice is remembered as it is made.
    SheetsDialog(std::optional<Sheet> present, Settings& settings, QWidget* parent = nullptr);
    ~SheetsDialog() override;

    /// It must have been given one.
    void choosePosition();
    /// Offers puzzles in place of blank boards.
    void choosePuzzles();
    /// Blank boards of Puntito.
    void choose(BoardSize board);
    void choose(const QString& puzzleSet);
    Sheet sheet() const;
    void accept() override;

private:
    int firstPuzzleItem() const;
    /// Null unless puzzles are chosen.
    const Unit* chosenSet() const;
    /// The item that a setting names, or -1.
    int itemOf(const QString& key) const;
    void recallChoices();
    void fitToContent();
    void rememberChoices();
    void refresh();
    void closeAndShow(const QString& path);

    std::unique_ptr<Ui::SheetsDialog> m_ui;
    std::optional<Sheet> m_present;
    Settings& m_settings;
    QStringList m_contents; ///< What the settings call each item of the list.
};

} // namespace puntigato
