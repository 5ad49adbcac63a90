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
    struct Inputs {
        QByteArray password;      ///< (PRS) The short secret that both parties know.
        QByteArray channel;       ///< (CI) Identifies the channel or protocol in use.
        QByteArray session;       ///< (sid) An id that must be new for every exchange.
        QByteArray initiatorData; ///< (ADa) Public data of the initiator, which the key depends on.
        QByteArray responderData; ///< (ADb) Public data of the responder, which the key depends on.
    };

    /// The result of the exchange.
    struct Agreement {
        /// The shared key (ISK). The other party gets the same key only if it used the same `Inputs`.
        QByteArray key;
        /// The two proofs let the parties confirm that they have the same key. Send `ownProof` to the other
        /// party, and check that the other party sends `expectedProof`.
        QByteArray ownProof;
        QByteArray expectedProof;
    };

    static QByteArray randomScalar();

    /// `scalar` is this party's secret. Only tests pass it, to get a repeatable result.
    Cpace(Side side, Inputs inputs, QByteArray scalar = randomScalar());

    /// The public value (Ya or Yb) to send to the other party.
    const QByteArray& publicShare() const { return m_share; }
    /// Derives the key from the other party's share. Returns nothing if that share is not an element of the
    /// group, or is the neutral element.
    std::optional<Agreement> deriveKey(const QByteArray& otherShare) const;

private:
    Side m_side;
    Inputs m_inputs;
    QByteArray m_scalar;
    QByteArray m_share;
};

} // namespace puntigato::crypto
