#include "session/analysis_session.h"

namespace puntigato {

AnalysisSession::AnalysisSession(SavedGames& saved, const OpenedGame& document, AnalysisBoard::Origin origin)
    : m_file(saved), m_header(document.match.header), m_board(document.match, origin) {
    m_file.continueWith(document);
    connect(&saved, &SavedGames::fileReleased, this, [this](const QString& path) {
        if (m_file.isStoredIn(path))
            close();
    });
    connectBoardAndEditor();
}

AnalysisSession::AnalysisSession(SavedGames& saved, GamePtr game)
    : m_game(std::move(game)), m_file(saved), m_board(m_game->match(), AnalysisBoard::Origin::Kept) {
    for (const auto signal : {&Referee::gameStarted, &Referee::gameClosed, &Referee::recordChanged})
        connect(&m_game->referee(), signal, this, &AnalysisSession::close);
    connectBoardAndEditor();
}

GameToSave AnalysisSession::copy() const {
    if (isMainMatchOnShow())
        return m_game ? m_game->copy() : m_file.snapshotOf(document());
    Match position = match();
    position.header = MatchHeader::ofNewGame();
    return {nullptr, position};
}

void AnalysisSession::beginPositionEdit() {
    if (m_board.isEditingPosition() && m_editor.position()->whyUnreachable())
        return;
    m_board.beginPositionEdit();
    m_editor.open(m_board.shown());
}

void AnalysisSession::save() {
    if (m_game) {
        m_game->autosaver().save();
        return;
    }
    if (m_file.needsNewId(m_header))
        m_header.id = MatchHeader::newId();
    m_header.played = QDateTime::currentDateTime();
    m_file.save(document());
}

void AnalysisSession::connectBoardAndEditor() {
    using enum AnalysisBoard::PositionEdit;
    connect(&m_editor, &PositionEditor::changed, this, [this] {
        if (!m_editor.position()->whyUnreachable())
            m_board.applyEditedPosition(m_editor.match(),
                                        m_editor.hasStartedOver() ? FromScratch : Correction);
    });
    connect(&m_board, &AnalysisBoard::edited, this, [this](AnalysisBoard::Edit edit) {
        if (!m_isOpen)
            return;
        if (const Match& notes = m_board.document(); m_game)
            m_game->referee().setNotes(notes.record.tree(), notes.topic, notes.extraPositions);
        // If the analysed game already has a file, `setNotes` has just saved it, so it is not saved again.
        if (m_file.exists() || (edit == AnalysisBoard::Edit::WorthSaving && !file().exists()))
            save();
    });
}

Match AnalysisSession::document() const {
    Match whole = m_board.document();
    whole.header = m_header;
    return whole;
}

void AnalysisSession::close() {
    m_file.close();
    if (std::exchange(m_isOpen, false))
        emit closed();
}

} // namespace puntigato
