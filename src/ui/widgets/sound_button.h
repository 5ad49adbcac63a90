#pragma once

#include "ui/widgets/glyph_button.h"

#include <QAction>

namespace puntigato {

/// A button that turns the sound off and on, by triggering the menu's action for the sound.
class SoundButton : public GlyphButton {
    Q_OBJECT
public:
    using GlyphButton::GlyphButton;

    void connectTo(QAction* sound) {
        const auto show = [this, sound] {
            setGlyph(sound->isChecked() ? Glyph::Sound : Glyph::Muted);
            setText(sound->isChecked() ? tr("Quitar el sonido") : tr("Poner el sonido"));
        };
        show();
        // A change of language also emits `changed`, because it changes the action's text.
        connect(sound, &QAction::changed, this, show);
        connect(this, &QToolButton::clicked, sound, &QAction::trigger);
    }
};

} // namespace puntigato
