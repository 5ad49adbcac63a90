// The archive's two programs as the user sees them. Each starts its namesake in libexec/, with the C
// library in lib/glibc/ if the system's is older than the one that it was built for. Otherwise the
// system's is better, since the sound and locale modules that get loaded were built for that one.
// This must start anywhere, so it uses no C++ library and only glibc's oldest functions.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstring>

#include <gnu/libc-version.h>
#include <unistd.h>

namespace {

using Path = std::array<char, PATH_MAX>;

#define QUOTED(number) #number
#define DOTTED(major, minor) QUOTED(major) "." QUOTED(minor)
constexpr auto builtFor = DOTTED(__GLIBC__, __GLIBC_MINOR__);

/// The programs in libexec/ end in .com, without which they could not be run from a FAT32 stick.
Path inLibexec(const char* folder, const char* name) {
    Path path{};
    const auto length = std::snprintf(path.data(), path.size(), "%s/libexec/%s.com", folder, name);
    return length < PATH_MAX ? path : Path{};
}

void startWithOurLibrary(Path loader, Path program, int argc, char** argv) {
    static std::array<char, 15> option{"--library-path"};
    static std::array<char, 21> libraries{"$ORIGIN/../lib/glibc"};
    const std::array first{loader.data(), option.data(), libraries.data(), program.data()};
    auto** arguments = static_cast<char**>(__builtin_alloca((first.size() + argc) * sizeof(char*)));
    std::copy_n(argv + 1, argc, std::ranges::copy(first, arguments).out); // With the null that ends them.
    execv(loader.data(), arguments);
}

} // namespace

int main(int argc, char** argv) {
    Path folder{};
    if (readlink("/proc/self/exe", folder.data(), folder.size() - 1) < 0) {
        std::perror("/proc/self/exe");
        return 1;
    }
    char* slash = std::strrchr(folder.data(), '/');
    *slash = '\0';
    char* name = slash + 1;
    name[std::strcspn(name, ".")] = '\0'; // The copies that end in .com start the same programs.
    const Path program = inLibexec(folder.data(), name);

    if (access(program.data(), F_OK) != 0) {
        (void)std::fprintf(
            stderr,
            "Falta %s. Deja este programa en su carpeta, con su nombre, y usa un enlace.\n"
            "%s is missing. Leave this program in its folder, under its name, and use a link.\n",
            program.data(), program.data());
        return 1;
    }
    if (strverscmp(gnu_get_libc_version(), builtFor) < 0)
        startWithOurLibrary(inLibexec(folder.data(), "ld"), program, argc, argv);
    else
        execv(program.data(), argv);
    std::perror(program.data());
    return 1;
}

// glibc 2.34 gave its __libc_start_main a new version, which older systems lack. This program has no
// constructors to run, so it brings a simple one of its own.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __libc_start_main(int (*start)(int, char**), int argc, char** argv) {
    _exit(start(argc, argv));
}
