#include "sandbox/linux/image.h"

#include "base/memory.h"

#include <elf.h>
#include <string.h>

/* These are writable only so that the loader can fill in addresses. */
static const char *const LOADER_SECTIONS[] = {".dynamic", ".got", ".got.plt", ".data.rel.ro",
                                              ".relro_padding"};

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

/* `index` is below the header's count of sections. */
static Elf64_Shdr section_at(const Text *image, const Elf64_Ehdr *header, size_t index)
{
    Elf64_Shdr section;
    memcpy(&section, image->data + header->e_shoff + index * sizeof section, sizeof section);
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
