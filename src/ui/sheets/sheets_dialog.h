#pragma once

#include "storage/settings/settings.h"
#include "ui/sheets/sheet.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class SheetsDialog;
}

/// Shows the first page of a sheet as it will be printed.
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

/// The dialog "Imprimir hojas", which makes a PDF and hands it to the system's viewer to be printed.
class SheetsDialog : public QDialog {
    Q_OBJECT

public:
    /// `currentPosition` is the position on the window's page, if that shows a board. Each choice is saved in
    /// the settings as soon as the user makes it.
    SheetsDialog(std::optional<Sheet> currentPosition, Settings& settings, QWidget* parent = nullptr);
    ~SheetsDialog() override;

    /// Selects the current position as the content to print. The constructor must have been given a position.
    void choosePosition();
    /// Selects a set of puzzles as the content to print: the set that was last chosen, or else the first.
    void choosePuzzles();
    /// Selects blank Puntito boards of this size as the content to print.
    void choose(BoardSize board);
    /// Selects the set of puzzles with this id as the content to print.
    void choose(const QString& puzzleSet);
    Sheet sheet() const;
    void accept() override;

private:
    int firstPuzzleItemIndex() const;
    /// Null unless puzzles are chosen.
    const Unit* chosenPuzzleSet() const;
    /// The index, in the list of contents, of the item that is saved under this settings key. It is -1 if
    /// there is no such item.
    int savedItemIndex(const QString& key) const;
    void restoreSavedChoices();
    /// Fills the list of worksheets for the chosen content, and restores the saved number of boards on a
    /// page.
    void updateOptionsForContent();
    /// Connects each control so that a change to it is saved in the settings.
    void saveChoicesOnChange();
    void refresh();
    void closeAndOpenPdf(const QString& path);

    std::unique_ptr<Ui::SheetsDialog> m_ui;
    std::optional<Sheet> m_currentPosition;
    Settings& m_settings;
    QStringList m_contentIds; ///< For each item in the list of contents, the id that the settings store.
};

} // namespace puntigato
