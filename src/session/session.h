#pragma once

#include "storage/games/game_file.h"

namespace puntigato {

/// The one owner of an open game or analysis. Pages and dialogs hold it by a shared pointer, and it lasts
/// while any of them does.
class Session : public QObject {
    Q_OBJECT

public:
    /// Whether the session still has a game or analysis to show. It has none once its file is deleted, for
    /// example.
    virtual bool isOpen() const = 0;
    /// The match on show: the game, or the position that is being analysed with its variations.
    virtual const Match& match() const = 0;
    virtual const GameFile& file() const = 0;
    /// Whether `match` is the file's main match, and not one of the extra positions that are kept with it.
    virtual bool isMainMatchOnShow() const { return true; }
    /// What Save As ("Guardar como…") writes: the whole file, or only the extra position if one is on show.
    virtual GameToSave copy() const = 0;

signals:
    void closed();
};

using SessionPtr = std::shared_ptr<Session>;

} // namespace puntigato
