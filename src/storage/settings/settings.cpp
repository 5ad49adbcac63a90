#include "storage/settings/settings.h"

#include "storage/disk/user_folders.h"
#include "storage/store/stored_bytes.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {
namespace {

constexpr ChoiceSetting<Start::Kind, 8> startKindSetting{
    "puntito/start",
    {"empty", "swedish", "icelandic", "short", "cross", "diamond", "frame", "stairs"},
    Start::Kind::Empty};

/// The value of a seat's "level" setting if a person plays that seat.
constexpr auto personWord = "person";

QString keyOf(Game game, const char* field) {
    return idOf(game) + '/' + field;
}

QString keyOf(Game game, Seat seat, const char* field) {
    return keyOf(game, field) + QString::number(seat + 1);
}

/// Has the store check the settings file, repair it if needed and update its spare copy. This is needed
/// because QSettings, which does the reading and writing, would treat an unreadable or wiped file as empty.
/// Returns whether the file can be used.
bool checkAndRepair(Store& store, const QString& path) {
    try {
        StoredBytes(store, path, {}, [] {
            return Text::tr("los ajustes");
        }).read([](const QByteArray& bytes) {
            if (bytes.isEmpty() || bytes.contains('\0'))
                throw Problem(Text::tr("El archivo no tiene texto en UTF-8."));
        });
        return true;
    } catch (const Problem&) {
        return false;
    }
}

} // namespace

QString Settings::defaultPath() {
    return userFolders().settings + "/settings.ini";
}

Settings::Settings(Store& store, const QString& path)
    : Settings(checkAndRepair(store, path) ? &store : nullptr, path) {}

Settings::Settings(Store* store, const QString& path) : m_store(store), m_file(path, QSettings::IniFormat) {
    for (const QString& key : m_file.allKeys())
        if (!m_file.contains(key.toLower()))
            m_keySpellingsInFile.insert(key.toLower(), key);
}

Settings::~Settings() {
    m_file.sync();
    if (m_store)
        checkAndRepair(*m_store, m_file.fileName());
}

Language Settings::language() const {
    return languageWithCode(text("language")).value_or(preferredLanguage());
}

void Settings::setLanguage(Language language) {
    setText("language", codeOf(language));
}

Setup Settings::setup(Game game) const {
    const GameRules& rules = rulesOf(game);
    const Setup usual = defaultSetup(game);
    Setup setup{game, usual.board, {}};
    if (const auto board = size(keyOf(game, "board"), rules.sideLengths))
        setup.board = {board->width(), board->height()};

    int seats = usual.seats();
    for (Seat seat = seats; seat < rules.seats.max; ++seat)
        if (!text(keyOf(game, seat, "name")).isEmpty() || !text(keyOf(game, seat, "colour")).isEmpty())
            seats = seat + 1;

    QList<Rgb> wanted;
    for (Seat seat = 0; seat < seats; ++seat)
        if (const auto colour = findColour(text(keyOf(game, seat, "colour"))))
            wanted << colour->rgb;
    for (Seat seat = 0; seat < seats; ++seat) {
        Player player = usual.players.value(seat, {Name(QString()), swatches().first(), std::nullopt});
        const QString level = text(keyOf(game, seat, "level"));
        if (level.toLower() == personWord || findLevel(game, level))
            player.level = findLevel(game, level);
        if (const auto colour = findColour(text(keyOf(game, seat, "colour")));
            colour && !colourFault(*colour, setup.players)) {
            player.colour = *colour;
        } else {
            if (wanted.contains(player.colour.rgb))
                player.colour = firstFreeSwatch(wanted);
            wanted << player.colour.rgb;
        }
        setup.players << player;
    }

    for (Seat seat = 0; seat < seats; ++seat) {
        const Name typed(text(keyOf(game, seat, "name")));
        setup.players[seat].name =
            nameFault(typed, setup.players.first(seat)) ? Name(Name::Default::Person, seat + 1) : typed;
    }
    if (!rules.sideLengths.isFixed())
        setup.start = rememberedStart(setup);
    if (const auto initial = number(keyOf(game, "clock"), TimeControl::allowedInitialSeconds))
        setup.clock = {
            std::chrono::seconds(*initial),
            std::chrono::seconds(
                number(keyOf(game, "increment"), TimeControl::allowedIncrementSeconds).value_or(0))};
    return withDefaultNames(setup);
}

Start Settings::rememberedStart(const Setup& setup) const {
    const Start start{get(startKindSetting),
                      number(keyOf(setup.game, "handicap"), {0, Start::maxHandicap}).value_or(0),
                      number(keyOf(setup.game, "favoured"), {1, setup.seats()}).value_or(1) - 1};
    return start.isStandard() || !fitsBoard(start, setup.board) ? Start() : start;
}

void Settings::setSetup(const Setup& setup) {
    const Setup before = this->setup(setup.game);
    for (Seat seat = 0; seat < rulesOf(setup.game).seats.max; ++seat)
        for (const char* field : {"name", "colour", "level"})
            remove(keyOf(setup.game, seat, field));
    setText(keyOf(setup.game, "board"), QString::fromStdString(notation(setup.board)));
    for (Seat seat = 0; seat < setup.seats(); ++seat) {
        const Player& player = setup.players[seat];
        if (!player.name.isDefault())
            setText(keyOf(setup.game, seat, "name"), player.name.text());
        setText(keyOf(setup.game, seat, "colour"), player.colour.id);
        setText(keyOf(setup.game, seat, "level"), player.level ? keywordOf(*player.level) : personWord);
    }
    for (const char* field : {"start", "handicap", "favoured", "clock", "increment"})
        remove(keyOf(setup.game, field));
    if (!setup.start.isStandard()) {
        set(startKindSetting, setup.start.kind);
        setNumber(keyOf(setup.game, "handicap"), setup.start.handicap);
        setNumber(keyOf(setup.game, "favoured"), setup.start.favouredSeat + 1);
    }
    if (setup.clock) {
        setNumber(keyOf(setup.game, "clock"), static_cast<int>(setup.clock->initial.count()));
        setNumber(keyOf(setup.game, "increment"), static_cast<int>(setup.clock->increment.count()));
    }
    if (this->setup(setup.game) != before)
        remove(keyOf(setup.game, "starter"));
}

Seat Settings::nextStarter(const Setup& setup) const {
    return number(keyOf(setup.game, "starter"), {1, setup.seats()}).value_or(1) - 1;
}

void Settings::setNextStarter(Game game, Seat seat) {
    setNumber(keyOf(game, "starter"), seat + 1);
}

// QSettings reads a hand-typed value that contains a comma as a list, so the parts are joined again.
QString Settings::text(const QString& key) const {
    return m_changesKeptInMemory.value(key, m_file.value(keyInFile(key)).toStringList().join(", "));
}

void Settings::setText(const QString& key, const QString& text) {
    if (!m_store)
        m_changesKeptInMemory.insert(key, text);
    else if (text != this->text(key))
        m_file.setValue(keyInFile(key), text);
}

void Settings::remove(const QString& key) {
    if (m_store)
        m_file.remove(keyInFile(key));
    else
        m_changesKeptInMemory.insert(key, {});
}

std::optional<int> Settings::number(const QString& key, Range allowed) const {
    bool isNumber = false;
    const int number = text(key).toInt(&isNumber);
    return isNumber && allowed.contains(number) ? std::optional(number) : std::nullopt;
}

std::optional<QSize> Settings::size(const QString& key, Range allowedSideLengths) const {
    const auto size = readBoardSize(text(key).toStdString());
    if (!size || !allowedSideLengths.contains(size->width) || !allowedSideLengths.contains(size->height))
        return std::nullopt;
    return QSize(size->width, size->height);
}

void Settings::setSize(const QString& key, QSize size) {
    setText(key, QString("%1x%2").arg(size.width()).arg(size.height()));
}

} // namespace puntigato
