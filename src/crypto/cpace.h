#pragma once

#include <QByteArray>

#include <optional>

namespace puntigato::crypto {

/// One party's half of CPace, a key exchange that turns a short password into a strong shared key. An
/// eavesdropper cannot test passwords against the messages, and a party to the exchange can try only one
/// password. This is the suite CPACE-RISTR255-SHA512 of draft-irtf-cfrg-cpace, with an initiator and a
/// responder. The names in brackets in these comments are the names that the draft uses.
class Cpace {
public:
    enum class Side { Initiator, Responder };

    /// The inputs of the exchange. Both parties must use identical values.
    struct Terms {
        QByteArray password;      ///< (PRS)
        QByteArray channel;       ///< (CI)
        QByteArray session;       ///< (sid) Must be different in every exchange.
        QByteArray initiatorData; ///< (ADa)
        QByteArray responderData; ///< (ADb)
    };

    /// The result of the exchange.
    struct Agreement {
        /// (ISK) The other party gets an identical key only if its `Terms` were identical.
        QByteArray key;
        /// The two tags of the draft's key confirmation. Send `ownProof` to the other party, and check that
        /// the other party sends `expectedProof`.
        QByteArray ownProof;
        QByteArray expectedProof;
    };

    static QByteArray randomScalar();

    /// `scalar` is this party's secret. Only tests pass it, to get a repeatable result.
    Cpace(Side side, Terms terms, QByteArray scalar = randomScalar());

    /// (Ya or Yb) The public value to send to the other party.
    const QByteArray& share() const { return m_share; }
    /// Derives the key from the other party's share. Returns nothing if that share is not an element of the
    /// group, or is the neutral element.
    std::optional<Agreement> agree(const QByteArray& otherShare) const;

private:
    Side m_side;
    Terms m_terms;
    QByteArray m_scalar;
    QByteArray m_share;
};

} // namespace puntigato::crypto
