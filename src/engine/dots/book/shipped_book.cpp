#include "engine/dots/book/book.h"

// The assembler embeds the file as it is. A compiler would take far too long over an array of so many
// numbers.
extern const std::uint8_t bookStart[] asm("puntigato_book_start"); // NOLINT(modernize-avoid-c-arrays)
extern const std::uint8_t bookEnd[] asm("puntigato_book_end");     // NOLINT(modernize-avoid-c-arrays)
asm(".text\n"
    "puntigato_book_start: .incbin \"" BOOK_FILE "\"\n"
    "puntigato_book_end: .balign 16\n");

namespace puntigato::dots {

KeylessMap shippedBook() {
    return KeylessMap(
        {static_cast<const std::uint8_t*>(bookStart), static_cast<const std::uint8_t*>(bookEnd)});
}

} // namespace puntigato::dots
