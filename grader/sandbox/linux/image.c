/* The ELF file is untrusted, so nothing is read from outside it, whatever its headers say. */
#include "sandbox/image.h"

#include "base/memory.h"

#include <elf.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_IMPORT = 127, /* a longer name is cut, so that the names cannot fill the memory */
};

/* These are writable only so that the loader can fill in addresses. */
static const char *const LOADER_SECTIONS[] = {".dynamic", ".got", ".got.plt", ".data.rel.ro",
                                              ".relro_padding"};

void image_add_flags(const Compiler *compiler, StringList *flags)
{
    /* The judge has loaded libc and libm already, and reading them is the slowest part of linking.
     * With noseparate-code, each experiment has fewer pieces to load. */
    list_split(flags, "-nostdlib -Wl,-z,noseparate-code", " ");
    if (list_contains(flags, "--coverage")) {
        list_add(flags, "-lgcov");
    }
    /* The judge cannot supply the compiler's helpers, nor the few functions, such as atexit, that
     * glibc keeps out of its shared library. */
    list_split(flags, "-lgcc -lc_nonshared -Wl,--defsym=__dso_handle=_DYNAMIC", " ");
    if (!compiler->clang) {
        /* gcc need not load the linker's plugin, nor look for a shorter path to each header. */
        list_split(flags, "-fno-use-linker-plugin -fno-canonical-system-headers", " ");
    }
}

void image_add_disguise(size_t padding, Text *flags)
{
    text_format(flags, "-s -fpatchable-function-entry=%zu", padding);
}

static bool holds(const Text *image, uint64_t offset, uint64_t size)
{
    return offset <= image->length && size <= image->length - offset;
}

/* False unless it is a 64-bit ELF file that holds its whole table of sections. */
static bool read_header(const Text *image, Elf64_Ehdr *header)
{
    if (!holds(image, 0, sizeof *header)) {
        return false;
    }
    memcpy(header, image->data, sizeof *header);
    return memcmp(header->e_ident, ELFMAG, SELFMAG) == 0 &&
           header->e_ident[EI_CLASS] == ELFCLASS64 && header->e_shentsize == sizeof(Elf64_Shdr) &&
           header->e_shstrndx < header->e_shnum &&
           holds(image, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr));
}

/* A section that does not exist is empty. */
static Elf64_Shdr section_at(const Text *image, const Elf64_Ehdr *header, size_t index)
{
    Elf64_Shdr section = {0};
    if (index < header->e_shnum) {
        memcpy(&section, image->data + header->e_shoff + index * sizeof section, sizeof section);
    }
    return section;
}

/* The name is empty unless it starts and ends inside the table of names. */
static const char *name_at(const Text *image, const Elf64_Shdr *table, uint64_t offset)
{
    if (!holds(image, table->sh_offset, table->sh_size) || offset >= table->sh_size) {
        return "";
    }
    const char *name = image->data + table->sh_offset + offset;
    return memchr(name, '\0', table->sh_size - offset) ? name : "";
}

static bool belongs_to_loader(const char *section_name)
{
    for (size_t i = 0; i < COUNT_OF(LOADER_SECTIONS); i++) {
        if (strcmp(section_name, LOADER_SECTIONS[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool image_is_stateless(const Text *image)
{
    Elf64_Ehdr header;
    if (!read_header(image, &header)) {
        return false;
    }
    const Elf64_Shdr names = section_at(image, &header, header.e_shstrndx);
    for (size_t i = 0; i < header.e_shnum; i++) {
        const Elf64_Shdr section = section_at(image, &header, i);
        const bool writable = (section.sh_flags & SHF_ALLOC) && (section.sh_flags & SHF_WRITE);
        if (writable && section.sh_size > 0 &&
            !belongs_to_loader(name_at(image, &names, section.sh_name))) {
            return false;
        }
    }
    return true;
}

/* Copies one entry, of `size` bytes, from a section that is a table. False if it has no such entry.
 */
static bool read_entry(const Text *image, const Elf64_Shdr *table, uint64_t index, void *entry,
                       size_t size)
{
    if (!holds(image, table->sh_offset, table->sh_size) || index >= table->sh_size / size) {
        return false;
    }
    memcpy(entry, image->data + table->sh_offset + index * size, size);
    return true;
}

static void add_imports(const Text *image, const Elf64_Ehdr *header, const Elf64_Shdr *uses,
                        StringList *names)
{
    const Elf64_Shdr symbols = section_at(image, header, uses->sh_link);
    const Elf64_Shdr strings = section_at(image, header, symbols.sh_link);
    if (!holds(image, symbols.sh_offset, symbols.sh_size)) {
        return;
    }
    bool *added = allocate(symbols.sh_size / sizeof(Elf64_Sym) + 1, sizeof *added);
    Elf64_Rela use;
    for (uint64_t i = 0; read_entry(image, uses, i, &use, sizeof use); i++) {
        const uint64_t index = ELF64_R_SYM(use.r_info);
        Elf64_Sym symbol;
        if (read_entry(image, &symbols, index, &symbol, sizeof symbol) && !added[index] &&
            symbol.st_shndx == SHN_UNDEF && symbol.st_name != 0) {
            list_format(names, "%.*s", LONGEST_IMPORT, name_at(image, &strings, symbol.st_name));
            added[index] = true;
        }
    }
    free(added);
}

bool image_imports(const Text *image, StringList *names, Error *error)
{
    (void)error;
    Elf64_Ehdr header;
    const size_t count = read_header(image, &header) ? header.e_shnum : 0;
    for (size_t i = 0; i < count; i++) {
        const Elf64_Shdr section = section_at(image, &header, i);
        if (section.sh_type == SHT_RELA) {
            add_imports(image, &header, &section, names);
        }
    }
    return true;
}
