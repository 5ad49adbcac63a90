// Saves pictures of the program's screens in a folder.
// Usage: gallery FOLDER [WORD...]
// A word limits the pictures to one theme, to one language, or to the screens whose names begin with it.
#include "gallery/contact_sheets.h"
#include "gallery/tour.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QScreen>

#include <iostream>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A picture of the whole display, with this window drawn over the windows that own it.
QImage displayWith(QWidget& window) {
    QImage display(window.screen()->size(), QImage::Format_RGB32);
    if (const QWidget* owner = window.parentWidget() ? window.parentWidget() : window.focusProxy();
        owner && owner->window() != &window) // A completer's list has no parent.
        display = displayWith(*owner->window());
    else
        display.fill(Qt::darkGray);
    QPainter painter(&display);
    painter.drawPixmap(window.geometry().topLeft(), window.grab());
    painter.setPen(Qt::gray); // For the frame that a window manager would add.
    painter.drawRect(window.geometry().adjusted(-1, -1, 0, 0));
    return display;
}

QImage closeUpOf(const QWidget& widget) {
    QWidget& window = *widget.window();
    const QRect area(widget.mapTo(&window, QPoint()), widget.size());
    return window.grab(area.adjusted(-4, -4, 4, 4) & window.rect()).toImage();
}

void photograph(const QDir& folder, ThemeChoice theme, Language language, const std::vector<Screen>& chosen) {
    const QSize size = QApplication::primaryScreen()->size();
    const QString set = QString("%1x%2-%3").arg(size.width()).arg(size.height()).arg(nameOf(theme, language));
    folder.mkpath(set);
    ContactSheets wholes(folder.filePath(set + "-screens"));
    ContactSheets details(folder.filePath(set + "-details"));
    Tour tour(theme, language, [&](const Sight& sight) {
        if (sight.isDetail)
            return details.add(sight.name, closeUpOf(sight.widget), {480, 560});
        const QImage display = displayWith(sight.widget);
        display.save(folder.filePath(set + '/' + sight.name + ".png"));
        wholes.add(sight.name, display, {800, 600});
    });
    for (const Screen& screen : chosen)
        tour.visit(screen);
    wholes.save();
    details.save();
    std::cout << folder.filePath(set).toStdString() << "-*.png\n";
}

bool namesTheme(ThemeChoice theme, const QString& word) {
    return nameOf(theme, Language::Spanish).startsWith(word + '-');
}

bool namesLanguage(Language language, const QString& word) {
    return codeOf(language) == word;
}

bool namesScreen(const Screen& screen, const QString& word) {
    return QString(screen.name).startsWith(word);
}

template <typename Items, typename IsNamed>
bool isAnyNamed(const Items& items, const QString& word, IsNamed isNamed) {
    return std::ranges::any_of(items, [&](const auto& item) { return isNamed(item, word); });
}

/// The items that one of the words names, or all the items if no word names any.
template <typename Items, typename IsNamed>
auto chosenAmong(const Items& items, const QStringList& words, IsNamed isNamed) {
    std::vector<typename Items::value_type> chosen;
    for (const auto& item : items)
        if (std::ranges::any_of(words, [&](const QString& word) { return isNamed(item, word); }))
            chosen.push_back(item);
    return chosen.empty() ? std::vector(items.begin(), items.end()) : chosen;
}

} // namespace

int main(int argc, char* argv[]) {
    const QTemporaryDir config; // Qt's own dialogs save their settings here.
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(config.path()));
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion("0.0.0");
    QApplication::setWindowIcon(QIcon(":/icons/puntigato-256.png"));
    const QStringList words = QApplication::arguments().mid(2);
    for (const QString& word : words) {
        if (!isAnyNamed(allThemes, word, namesTheme) && !isAnyNamed(allLanguages, word, namesLanguage) &&
            !isAnyNamed(screens(), word, namesScreen)) {
            std::cerr << "No theme, language or screen is named '" << word.toStdString() << "'.\n";
            return 2;
        }
    }
    for (const ThemeChoice theme : chosenAmong(allThemes, words, namesTheme))
        for (const Language language : chosenAmong(allLanguages, words, namesLanguage))
            photograph(QApplication::arguments().value(1), theme, language,
                       chosenAmong(screens(), words, namesScreen));
}
