#include "model/storage/settings.h"

#include <QStandardPaths>

namespace puntigato {
namespace {

constexpr auto personWord = "person";

QString keyOf(Game game, const char* field) {
    return idOf(game) + '/' + field;
}

QString keyOf(Game game, Seat seat, const char* field) {
    return keyOf(game, field) + QString::number(seat + 1);
}

} // namespace

Settings::Settings()
    : Settings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini") {}

Settings::Settings(const QString& path) : m_file(path, QSettings::IniFormat) {}

Language Settings::language() const {
    return languageWithCode(text("language")).value_or(preferredLanguage());
}

void Settings::setLanguage(Language language) {
    store("language", codeOf(language));
}

std::optional<QSize> Settings::windowSize() const {
    constexpr Range plausible{200, 20'000};
    const auto size = readBoardSize(text("window/size").toStdString());
    if (!size || !plausible.contains(size->width) || !plausible.contains(size->height))
        return std::nullopt;
    return QSize(size->width, size->height);
}

void Settings::setWindowSize(QSize size) {
    store("window/size", QString("%1x%2").arg(size.width()).arg(size.height()));
}

bool Settings::remembersSetup(Game game) const {
    return m_file.childGroups().contains(idOf(game));
}

Setup Settings::setup(Game game) const {
    const GameRules& rules = rulesOf(game);
    const Setup usual = defaultSetup(game);
    Setup setup{game, usual.board, {}};
    if (const auto board = readBoardSize(text(keyOf(game, "board")).toStdString());
        board && rules.allows(*board))
        setup.board = *board;

    int seats = usual.seats();
    for (Seat seat = seats; seat < rules.seats.most; ++seat)
        if (m_file.contains(keyOf(game, seat, "name")) || m_file.contains(keyOf(game, seat, "colour")))
            seats = seat + 1;

    QList<Rgb> wanted;
    for (Seat seat = 0; seat < seats; ++seat)
        if (const auto colour = findColour(text(keyOf(game, seat, "colour"))))
            wanted << colour->rgb;
    for (Seat seat = 0; seat < seats; ++seat) {
        Player player = usual.players.value(seat, {Name(QString()), swatches().first(), std::nullopt});
        const QString level = text(keyOf(game, seat, "level"));
        if (level == personWord || findLevel(game, level))
            player.level = findLevel(game, level);
        if (const auto colour = findColour(text(keyOf(game, seat, "colour")));
            colour && !colourFault(*colour, setup.players)) {
            player.colour = *colour;
        } else {
            if (wanted.contains(player.colour.rgb))
                player.colour = freeSwatch(wanted);
            wanted << player.colour.rgb;
        }
        setup.players << player;
    }

    // Default names depend on who else is a machine, so names come last.
    for (Seat seat = 0; seat < seats; ++seat) {
        const QString typed = text(keyOf(game, seat, "name"));
        Name name = typed.isEmpty() ? defaultName(setup, seat) : Name(typed);
        if (nameFault(name, setup.players.first(seat)))
            name = defaultName(setup, seat);
        for (int number = 1; nameFault(name, setup.players.first(seat)); ++number)
            name = Name(Name::Default::Person, number);
        setup.players[seat].name = name;
    }
    return setup;
}

void Settings::setSetup(const Setup& setup) {
    m_file.remove(idOf(setup.game));
    store(keyOf(setup.game, "board"), QString::fromStdString(notation(setup.board)));
    for (Seat seat = 0; seat < setup.seats(); ++seat) {
        const Player& player = setup.players[seat];
        if (!player.name.isDefault())
            store(keyOf(setup.game, seat, "name"), player.name.text());
        store(keyOf(setup.game, seat, "colour"), player.colour.id);
        store(keyOf(setup.game, seat, "level"), player.level ? keywordOf(*player.level) : personWord);
    }
}

} // namespace puntigato
