#pragma once

#include <QByteArray>

#include <optional>

namespace puntigato::crypto {

/// One party's half of CPace, which turns a short password into a strong shared key. Nothing that is sent
/// lets anyone test passwords, and whoever takes part can try only one. This is the suite
/// CPACE-RISTR255-SHA512 of draft-irtf-cfrg-cpace, with an initiator and a responder. The draft's own names
/// are in brackets.
class Cpace {
public:
    enum class Side { Initiator, Responder };

    /// What both parties must agree on.
    struct Terms {
        QByteArray password;      ///< (PRS)
        QByteArray channel;       ///< (CI)
        QByteArray session;       ///< (sid) It must be new each time.
        QByteArray initiatorData; ///< (ADa)
        QByteArray responderData; ///< (ADb)
    };

    struct Agreement {
        QByteArray key; ///< (ISK) The other party has the same one only if it had the same terms.
        /// The tags of the draft's key confirmation: one to send, and one that the other party must send.
        QByteArray ownProof;
        QByteArray expectedProof;
    };

    static QByteArray randomScalar();

    /// Only a test gives the scalar.
    Cpace(Side side, Terms terms, QByteArray scalar = randomScalar());

    /// (Ya or Yb) For the other party.
    const QByteArray& share() const { return m_share; }
    /// Empty if the other party's share is no element of the group, or is its neutral one.
    std::optional<Agreement> agree(const QByteArray& otherShare) const;

private:
    Side m_side;
    Terms m_terms;
    QByteArray m_scalar;
    QByteArray m_share;
};

} // namespace puntigato::crypto
