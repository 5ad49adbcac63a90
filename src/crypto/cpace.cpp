#include "crypto/cpace.h"

#include "crypto/hashing.h"
#include "crypto/library.h"

#include <algorithm>

namespace puntigato::crypto {
namespace {

constexpr auto domain = "CPaceRistretto255"; // (DSI)
constexpr qsizetype hashBlockBytes = 128;

/// (lv_cat) Concatenates the parts, each preceded by its length in LEB128.
QByteArray withLengths(std::initializer_list<QByteArray> parts) {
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
    QByteArray hash = zeros(crypto_hash_sha512_BYTES);
    crypto_hash_sha512(output(hash), input(message), message.size());
    return hash;
}

/// (calculate_generator) Derives the group's generator from the terms. The zero padding fills up the hash's
/// input block that holds the password.
QByteArray generatorFor(const Cpace::Terms& terms) {
    const qsizetype padding = hashBlockBytes - 1 - withLengths({domain, terms.password}).size();
    const QByteArray hash = sha512(withLengths(
        {domain, terms.password, zeros(std::max<qsizetype>(0, padding)), terms.channel, terms.session}));
    QByteArray generator = zeros(crypto_core_ristretto255_BYTES);
    crypto_core_ristretto255_from_hash(output(generator), input(hash));
    return generator;
}

/// (scalar_mult_vfy) Returns nothing if `element` is invalid or the product is the neutral element. The top
/// bit is checked here because RFC 9496 requires it to be 0, and libsodium 1.0.18 ignores it.
std::optional<QByteArray> multiply(const QByteArray& scalar, const QByteArray& element) {
    QByteArray product = zeros(crypto_scalarmult_ristretto255_BYTES);
    if (element.size() != product.size() || (element.back() & 0x80) != 0 ||
        crypto_scalarmult_ristretto255(output(product), input(scalar), input(element)) != 0)
        return std::nullopt;
    return product;
}

} // namespace

// (sample_scalar) 252 random bits.
QByteArray Cpace::randomScalar() {
    QByteArray scalar = randomBytes(crypto_scalarmult_ristretto255_SCALARBYTES);
    scalar.back() = static_cast<char>(scalar.back() & 0x0f);
    return scalar;
}

Cpace::Cpace(Side side, Terms terms, QByteArray scalar)
    : m_side(side), m_terms(std::move(terms)), m_scalar(std::move(scalar)) {
    startLibrary();
    m_share = multiply(m_scalar, generatorFor(m_terms)).value_or(QByteArray());
}

std::optional<Cpace::Agreement> Cpace::agree(const QByteArray& otherShare) const {
    const auto secret = multiply(m_scalar, otherShare); // (K)
    if (!secret)
        return std::nullopt;
    const bool initiates = m_side == Side::Initiator;
    const QByteArray first = withLengths({initiates ? m_share : otherShare, m_terms.initiatorData});
    const QByteArray second = withLengths({initiates ? otherShare : m_share, m_terms.responderData});
    const QByteArray key =
        sha512(withLengths({domain + QByteArray("_ISK"), m_terms.session, *secret}) + first + second);
    const QByteArray macKey = sha512("CPaceMac" + m_terms.session + key);
    return Agreement{key, mac(macKey, initiates ? first : second), mac(macKey, initiates ? second : first)};
}

} // namespace puntigato::crypto
