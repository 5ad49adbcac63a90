#pragma once

#include "session/game_session.h"
#include "study/analysis/analysis_board.h"
#include "study/analysis/position_editor.h"
#include "study/coach/reviewer.h"

namespace puntigato {

/// An open analysis: its board with the history to undo, its editor and its saving. Once it has a file, every
/// edit is saved. Until then a trial makes none.
class AnalysisSession final : public Session {
    Q_OBJECT

public:
    /// A document with a file of its own, which it may not have yet.
    AnalysisSession(SavedGames& saved, const OpenedGame& document, AnalysisBoard::Origin origin);
    /// Adds its notes to that game, which stays their owner. It closes when the game changes in any other
    /// way.
    AnalysisSession(SavedGames& saved, GamePtr game);

    bool isOpen() const override { return m_isOpen; }
    const Match& match() const override { return m_board.match(); }
    const GameFile& file() const override { return m_game ? m_game->file() : m_file; }
    bool isWholeOnShow() const override { return m_board.positionIndex() == 0; }
    GameToSave copy() const override;
    /// Null for a document with a file of its own.
    const GamePtr& game() const { return m_game; }

    AnalysisBoard& board() { return m_board; }
    const AnalysisBoard& board() const { return m_board; }
    /// For the main line on show.
    Reviewer& reviewer() { return m_reviewer; }
    /// Each possible position that is drawn in it goes to the board at once.
    PositionEditor& editor() { return m_editor; }
    /// Opens the editor at the position on show, or at the impossible one that was left there. The board must
    /// have room for a position.
    void beginDrawing();
    /// Gives it its file if it has none yet.
    void save();

private:
    void followBoard();
    Match document() const;
    void close();

    GamePtr m_game;
    GameFile m_file;
    Header m_header; ///< Outside the board, since undoing does not change it back.
    AnalysisBoard m_board;
    PositionEditor m_editor;
    Reviewer m_reviewer;
    bool m_isOpen = true;
};

using AnalysisPtr = std::shared_ptr<AnalysisSession>;

} // namespace puntigato
