#include "study/coach/tutor.h"

#include "engine/coach/stages.h"
#include "play/players/game_profile.h"
#include "study/coach/shared_coach.h"

namespace puntigato {

Tutor::Tutor(const Cursor& cursor) : m_cursor(cursor) {
    const Referee* referee = &cursor.referee();
    connect(referee, &Referee::gameStarted, this, [this] { m_coach.reset(); });
    connect(referee, &Referee::refused, this, &Tutor::refused);
    connect(referee, &Referee::playersChanged, this, [this] { reset({}); });
    connect(&cursor, &Cursor::changed, this, [this] { reset({}); });
}

void Tutor::askForHint() {
    if (!canExtendHint())
        return;
    if (m_step == Step::Nothing) {
        m_coach = sharedCoach();
        m_worker.start(
            [this, coach = m_coach, position = m_cursor.position()](const Worker::JobContext& context) {
                context.deliver(
                    [this, position, hint = coach->hint(*position, context.budget(coach::Coach::hintTime))] {
                        m_hint = fittedToStage(*position, hint,
                                               m_hintSource == HintSource::Coach
                                                   ? std::max(m_getStage(), stageNeededForHint(hint))
                                                   : m_getStage());
                        emit changed();
                    });
            });
    }
    m_cursor.referee().recordHelpUsed(Help::Hint);
    m_warning.reset();
    // Go on to the move only once the idea has been found, so that a quick second click cannot skip the idea.
    m_step = m_hint ? Step::Move : Step::Idea;
    emit changed();
}

bool Tutor::submit(const MoveOrRefusal& reading) {
    if (m_cursor.isLookingBack()) {
        emit refused({Refusal::Cause::ViewingEarlierPosition});
        return false;
    }
    const auto* move = std::get_if<Move>(&reading);
    const auto slip = move ? slipToWarnOf(*move) : std::nullopt;
    if (!slip)
        return m_cursor.referee().submit(reading);
    m_cursor.referee().recordHelpUsed(Help::Warning);
    // A slip that gets a warning is plain to see on the board, so it never needs a stage beyond `Chains`.
    const coach::MoveComment doubt{coach::Verdict::Unknown, {}, {}, slip};
    const coach::Stage stage = std::clamp(m_getStage(), stageNeededForSlip(doubt), coach::Stage::Chains);
    reset(Warning{*move, fittedToStage(*m_cursor.position(), *move, doubt, stage)});
    return false;
}

std::optional<coach::Slip> Tutor::slipToWarnOf(Move move) const {
    const auto warningOf = familyOf(m_cursor.referee().setup().game).slipToWarnAbout;
    const bool isDeliberate = (m_warning && m_warning->move == move) || (m_hint && m_hint->move == move);
    if (!m_warningsEnabled || !isAllowed() || !warningOf || isDeliberate || !m_cursor.awaitsPerson() ||
        m_cursor.position()->refusal(move))
        return std::nullopt;
    return warningOf(*m_cursor.position(), move);
}

void Tutor::reset(std::optional<Warning> warning) {
    const bool saysNothing = m_step == Step::Nothing && !m_warning && !warning;
    m_worker.cancel();
    m_step = Step::Nothing;
    m_hint.reset();
    m_warning = std::move(warning);
    if (!saysNothing)
        emit changed();
}

} // namespace puntigato
