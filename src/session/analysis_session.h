#pragma once

#include "session/game_session.h"
#include "study/analysis/analysis_board.h"
#include "study/analysis/position_editor.h"
#include "study/coach/reviewer.h"

namespace puntigato {

/// An open analysis: its board with the undo history, its position editor and its file. Merely trying moves
/// creates no file. The file is created at the first edit that is `AnalysisBoard::Edit::WorthSaving`, and
/// from then on every edit is saved.
class AnalysisSession final : public Session {
    Q_OBJECT

public:
    /// Opens a document that is saved in a file of its own. That file need not exist yet.
    AnalysisSession(SavedGames& saved, const OpenedGame& document, AnalysisBoard::Origin origin);
    /// Analyses a game. The variations and notes are handed to the game, which saves them. The analysis
    /// closes when the game changes in any other way.
    AnalysisSession(SavedGames& saved, GamePtr game);

    bool isOpen() const override { return m_isOpen; }
    const Match& match() const override { return m_board.match(); }
    const GameFile& file() const override { return m_game ? m_game->file() : m_file; }
    bool isMainMatchOnShow() const override { return m_board.positionIndex() == 0; }
    GameToSave copy() const override;
    /// The game that is being analysed. Null for a document with a file of its own.
    const GamePtr& game() const { return m_game; }

    AnalysisBoard& board() { return m_board; }
    const AnalysisBoard& board() const { return m_board; }
    /// The reviewer for the main line of the position on show.
    Reviewer& reviewer() { return m_reviewer; }
    /// The editor for setting up a position. Each time it changes and holds a possible position, that
    /// position is passed to the board.
    PositionEditor& editor() { return m_editor; }
    /// Opens the editor at the position on show, unless the editor still holds an impossible position from
    /// the last time. `AnalysisBoard::hasRoomForPosition` must be true.
    void beginPositionEdit();
    /// Saves the document, and creates its file if there is none yet.
    void save();

private:
    void connectBoardAndEditor();
    Match document() const;
    void close();

    GamePtr m_game;
    GameFile m_file;
    /// The document's id and dates. They are kept outside the board, so that undoing an edit does not change
    /// them.
    MatchHeader m_header;
    AnalysisBoard m_board;
    PositionEditor m_editor;
    Reviewer m_reviewer;
    bool m_isOpen = true;
};

using AnalysisPtr = std::shared_ptr<AnalysisSession>;

} // namespace puntigato
