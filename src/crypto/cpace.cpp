#include "crypto/cpace.h"

#include "crypto/hashing.h"
#include "crypto/library.h"

#include <algorithm>

namespace puntigato::crypto {
namespace {

constexpr auto domain = "CPaceRistretto255"; // The draft's domain separation identifier (DSI).
constexpr qsizetype hashBlockBytes = 128;

/// Concatenates the parts, each preceded by its length in LEB128. The CPace draft calls this lv_cat.
QByteArray joinWithLengths(std::initializer_list<QByteArray> parts) {
    QByteArray joined;
    for (const QByteArray& part : parts) {
        qsizetype length = part.size();
        for (; length >= 0x80; length >>= 7)
            joined += static_cast<char>((length & 0x7f) | 0x80);
        joined += static_cast<char>(length);
        joined += part;
    }
    return joined;
}

QByteArray sha512(const QByteArray& message) {
    QByteArray hash = zeroBytes(crypto_hash_sha512_BYTES);
    crypto_hash_sha512(outputPointer(hash), inputPointer(message), message.size());
    return hash;
}

/// Derives the group's generator from the inputs, as calculate_generator does in the CPace draft. The zero
/// padding fills up the hash's input block that holds the password.
QByteArray generatorFor(const Cpace::Inputs& inputs) {
    const qsizetype padding = hashBlockBytes - 1 - joinWithLengths({domain, inputs.password}).size();
    const QByteArray hash =
        sha512(joinWithLengths({domain, inputs.password, zeroBytes(std::max<qsizetype>(0, padding)),
                                inputs.channel, inputs.session}));
    QByteArray generator = zeroBytes(crypto_core_ristretto255_BYTES);
    crypto_core_ristretto255_from_hash(outputPointer(generator), inputPointer(hash));
    return generator;
}

/// Multiplies a group element by a scalar, as scalar_mult_vfy does in the CPace draft. Returns nothing if
/// `element` is invalid or the product is the neutral element. The top bit is checked here because RFC 9496
/// requires it to be 0, and libsodium 1.0.18 ignores it.
std::optional<QByteArray> multiply(const QByteArray& scalar, const QByteArray& element) {
    QByteArray product = zeroBytes(crypto_scalarmult_ristretto255_BYTES);
    if (element.size() != product.size() || (element.back() & 0x80) != 0 ||
        crypto_scalarmult_ristretto255(outputPointer(product), inputPointer(scalar), inputPointer(element)) !=
            0)
        return std::nullopt;
    return product;
}

} // namespace

// The scalar is 252 random bits, as sample_scalar specifies in the CPace draft.
QByteArray Cpace::randomScalar() {
    QByteArray scalar = randomBytes(crypto_scalarmult_ristretto255_SCALARBYTES);
    scalar.back() = static_cast<char>(scalar.back() & 0x0f);
    return scalar;
}

Cpace::Cpace(Side side, Inputs inputs, QByteArray scalar)
    : m_side(side), m_inputs(std::move(inputs)), m_scalar(std::move(scalar)) {
    initSodium();
    m_share = multiply(m_scalar, generatorFor(m_inputs)).value_or(QByteArray());
}

std::optional<Cpace::Agreement> Cpace::deriveKey(const QByteArray& otherShare) const {
    const auto secret = multiply(m_scalar, otherShare); // The draft calls this K.
    if (!secret)
        return std::nullopt;
    const bool initiates = m_side == Side::Initiator;
    const QByteArray first = joinWithLengths({initiates ? m_share : otherShare, m_inputs.initiatorData});
    const QByteArray second = joinWithLengths({initiates ? otherShare : m_share, m_inputs.responderData});
    const QByteArray key =
        sha512(joinWithLengths({domain + QByteArray("_ISK"), m_inputs.session, *secret}) + first + second);
    const QByteArray macKey = sha512("CPaceMac" + m_inputs.session + key);
    return Agreement{key, hmac(macKey, initiates ? first : second), hmac(macKey, initiates ? second : first)};
}

} // namespace puntigato::crypto
