#include "crypto/cpace.h"
#include "crypto/hashing.h"
#include "crypto/keys.h"
#include "crypto/stream.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QMessageAuthenticationCode>

using namespace puntigato;
using crypto::Cpace;

namespace {

QByteArray fromHex(const char* digits) {
    return QByteArray::fromHex(digits);
}

// The test vectors for ristretto255 with SHA-512, from the appendix of draft-irtf-cfrg-cpace.
Cpace::Inputs termsOfTheDraft() {
    return {"Password", fromHex("6f630b425f726573706f6e6465720b415f696e69746961746f72"),
            fromHex("7e4b4791d6a8ef019b936c79fb7f2c57"), "ADa", "ADb"};
}

QByteArray withBitFlipped(QByteArray bytes, qsizetype bit) {
    bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ 1 << bit % 8);
    return bytes;
}

} // namespace

class CryptoTest : public QObject {
    Q_OBJECT

private slots:
    void cpaceGivesTheDraftsVectors() {
        const Cpace first(Cpace::Side::Initiator, termsOfTheDraft(),
                          fromHex("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08"));
        const Cpace second(Cpace::Side::Responder, termsOfTheDraft(),
                           fromHex("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d"));
        QCOMPARE(first.publicShare().toHex(),
                 "d40fb265a7abeaee7939d91a585fe59f7053f982c296ec413c624c669308f87a");
        QCOMPARE(second.publicShare().toHex(),
                 "08bcf6e9777a9c313a3db6daa510f2d398403319c2341bd506a92e672eb7e307");
        const QByteArray key = fromHex("4c5469a16b2364c4b944ebc1a79e51d1674ad47db26e8718154f59faebfaa52d"
                                       "8346f30aa58377117eb20d527f2cbc5c76381f7fd372e89df8239f87f2e02ed1");
        const auto atFirst = first.deriveKey(second.publicShare()).value();
        const auto atSecond = second.deriveKey(first.publicShare()).value();
        QVERIFY(atFirst.key == key && atSecond.key == key);

        // The draft has no vector for its key confirmation, so this follows its text with Qt's hashes.
        const QByteArray macKey = QCryptographicHash::hash("CPaceMac" + termsOfTheDraft().session + key,
                                                           QCryptographicHash::Sha512);
        const auto tagOf = [&](const QByteArray& share, const char* data) {
            return QMessageAuthenticationCode::hash('\x20' + share + '\x03' + data, macKey,
                                                    QCryptographicHash::Sha512)
                .first(32);
        };
        QVERIFY(atFirst.ownProof == tagOf(first.publicShare(), "ADa") &&
                atSecond.expectedProof == atFirst.ownProof);
        QVERIFY(atSecond.ownProof == tagOf(second.publicShare(), "ADb") &&
                atFirst.expectedProof == atSecond.ownProof);
    }

    void cpaceRefusesTheDraftsInvalidShares() {
        const Cpace party(Cpace::Side::Initiator, termsOfTheDraft());
        const QByteArray valid = fromHex("2c3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c");
        QVERIFY(party.deriveKey(valid));
        for (const QByteArray& share :
             {fromHex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c"),
              QByteArray(32, '\0'), withBitFlipped(valid, 255), valid.first(31), QByteArray(valid + 'x'),
              QByteArray()})
            QVERIFY(!party.deriveKey(share));
    }

    void cpaceAgreesOnlyOnTheSameTerms() {
        const Cpace first(Cpace::Side::Initiator, termsOfTheDraft());
        for (QByteArray Cpace::Inputs::* const term :
             {&Cpace::Inputs::password, &Cpace::Inputs::channel, &Cpace::Inputs::session,
              &Cpace::Inputs::initiatorData, &Cpace::Inputs::responderData}) {
            Cpace::Inputs other = termsOfTheDraft();
            other.*term += 'x';
            const Cpace second(Cpace::Side::Responder, other);
            QVERIFY(first.deriveKey(second.publicShare()).value().key !=
                    second.deriveKey(first.publicShare()).value().key);
        }
        QVERIFY(first.publicShare() != Cpace(Cpace::Side::Initiator, termsOfTheDraft()).publicShare());
    }

    void aSignatureIsForOneKeyOneMessageAndOneUse() {
        using enum crypto::SignaturePurpose;
        const auto key = crypto::SecretKey::generate();
        const auto other = crypto::SecretKey::generate();
        const auto known = crypto::PublicKey::fromText(key.publicKey().text()).value();
        const QByteArray signature = crypto::SecretKey::fromText(key.text()).value().sign(Room, "hola");
        QVERIFY(known.verifySignature(Room, "hola", signature));
        QVERIFY(!known.verifySignature(ClassFile, "hola", signature) &&
                !known.verifySignature(Room, "hola!", signature) &&
                !known.verifySignature(Room, "hola", {}) &&
                !other.publicKey().verifySignature(Room, "hola", signature));

        const auto bytesOf = [](const crypto::SecretKey& owner) {
            return QByteArray::fromBase64(owner.publicKey().text().toUtf8());
        };
        const QByteArray mixed = bytesOf(key).first(32) + bytesOf(other).last(32);
        QVERIFY(
            !crypto::PublicKey::fromText(mixed.toBase64()).value().verifySignature(Room, "hola", signature));
        QVERIFY(!crypto::PublicKey::fromText(QByteArray(64, '\0').toBase64()) &&
                !crypto::PublicKey::fromText("hola"));
    }

    void whatIsSealedOpensOnlyWholeAndWithItsKey() {
        const auto key = crypto::SecretKey::generate();
        const QByteArray sealed = key.publicKey().seal("Sofía");
        QCOMPARE(key.unseal(sealed), "Sofía");
        QVERIFY(!crypto::SecretKey::generate().unseal(sealed) && !key.unseal(sealed.first(9)));
        for (qsizetype bit = 0; bit < 8 * sealed.size(); bit += 7)
            QVERIFY(!key.unseal(withBitFlipped(sealed, bit)));
    }

    void aStreamIsReadOnlyInOrder() {
        const QByteArray key = crypto::randomBytes(32);
        crypto::Encrypter sender(key);
        const QByteArray first = sender.encrypt("uno");
        const QByteArray second = sender.encrypt("dos");
        crypto::Decrypter reader(key, sender.header());
        QVERIFY(!reader.decrypt(second) && !reader.decrypt(withBitFlipped(first, 9)) && !reader.decrypt({}));
        QCOMPARE(reader.decrypt(first), "uno");
        QVERIFY(!reader.decrypt(first));
        QCOMPARE(reader.decrypt(second), "dos");
        QVERIFY(!crypto::Decrypter(key, "short").decrypt(first));
    }

    void aPasswordsHashIsSaltedAndCostly() {
        const QString hash = crypto::hashPassword("2468");
        QVERIFY(hash.startsWith("$argon2id$") && hash.contains("m=65536") &&
                hash != crypto::hashPassword("2468"));
        QVERIFY(crypto::matchesPassword(hash, "2468") && !crypto::matchesPassword(hash, "2469") &&
                !crypto::matchesPassword({}, {}));
    }
};

TEST_SUITE(CryptoTest)
#include "crypto_test.moc"
