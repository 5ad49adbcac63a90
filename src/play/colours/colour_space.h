#pragma once

#include <cstdint>

namespace puntigato {

/// sRGB, as 0xRRGGBB.
using Rgb = std::uint32_t;

/// Björn Ottosson's Oklab, where distances follow what the eye sees. Lightness runs from 0 to 1.
struct Oklab {
    double lightness;
    double a;
    double b;

    double chroma() const;
};

Oklab toOklab(Rgb rgb);
/// Converts the colour to sRGB, clipping it if it is outside the sRGB range.
Rgb toRgb(Oklab colour);

/// The distance between two colours in Oklab. About 0.02 is the least that the eye notices, and black to
/// white is 1.
double colourDistance(Rgb one, Rgb other);

/// The contrast ratio as WCAG defines it, from 1 to 21.
double contrastRatio(Rgb one, Rgb other);

/// Blends two colours. A `share` of 0 gives `from`, and 1 gives `to`.
Rgb mixColours(Rgb from, Rgb to, double share);

} // namespace puntigato
