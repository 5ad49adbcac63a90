#include "fuzz/target.h"
#include "play/players/player.h"
#include "text/typed_text.h"

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    const QString text = decodeText(input);
    const auto colour = findColour(text);
    if (colour) {
        require(findColour(colour->id) == colour, "a colour is found by the name that files hold");
        require(colourNamed(colour->name()).rgb == colour->rgb,
                "a colour is found by the name that is shown");
        require(findColour(text.normalized(QString::NormalizationForm_D).toUpper()) == colour,
                "case and the form of accents do not matter");
    } else {
        requireReadable(explainUnknownColour(text));
        const QList<Rgb> taken{swatches().first().rgb};
        const QStringList suggestions = suggestColours(text, taken);
        require(!suggestions.isEmpty(), "an unknown name gets a suggestion");
        for (const QString& name : suggestions)
            require(!taken.contains(colourNamed(name).rgb), "a suggestion is a free colour");
    }
    for (const QString& name : colourNameCompletions(text).mid(0, 3))
        require(findColour(name).has_value(), "a completion is a colour");
}

} // namespace puntigato
