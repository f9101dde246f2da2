#include "base/system/loader.h"

#include <dlfcn.h>

#ifdef __APPLE__

#include <mach-o/loader.h>
#include <string.h>

const Loader loader = {
    .library_flags = "-Wl,-undefined,dynamic_lookup",
    .writable_flags = "",
    .driver_flags = "-lm",
    .standard_library = "/usr/lib/libSystem.B.dylib",
    .undefined_sign = "not found in flat namespace '_",
    .preload_variable = "DYLD_INSERT_LIBRARIES",
    .clang_sanitizer = "lib/darwin/libclang_rt.asan_osx_dynamic.dylib",
};

static Segment writable_segment(const Dl_info *library)
{
    char *const base = library->dli_fbase;
    const struct mach_header_64 *header = (const struct mach_header_64 *)base;
    const char *next = (const char *)(header + 1);
    for (uint32_t i = 0; i < header->ncmds; i++) {
        const struct segment_command_64 *segment = (const struct segment_command_64 *)next;
        if (segment->cmd == LC_SEGMENT_64 && strcmp(segment->segname, SEG_DATA) == 0) {
            return (Segment){base + segment->vmaddr, segment->vmsize};
        }
        next += segment->cmdsize;
    }
    return (Segment){0};
}

#else

#include <elf.h>

const Loader loader = {
    .library_flags = "-Wl,-Bsymbolic,-z,lazy",
    .writable_flags = "-Wl,-z,norelro",
    .driver_flags = "-Wl,--allow-shlib-undefined,--no-as-needed -lm -lc",
    .standard_library = "libm.so.6",
    .undefined_sign = "undefined symbol: ",
    .preload_variable = "LD_PRELOAD",
    .clang_sanitizer = "libclang_rt.asan.so",
};

static Segment writable_segment(const Dl_info *library)
{
    char *const base = library->dli_fbase;
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)base;
    const Elf64_Phdr *segments = (const Elf64_Phdr *)(base + header->e_phoff);
    Segment found = {0};
    for (size_t i = 0; i < header->e_phnum; i++) {
        if (segments[i].p_type == PT_LOAD && (segments[i].p_flags & PF_W)) {
            found = (Segment){base + segments[i].p_vaddr, segments[i].p_memsz};
        }
    }
    return found;
}

#endif

Segment library_variables(const void *address)
{
    Dl_info library;
    return dladdr(address, &library) ? writable_segment(&library) : (Segment){0};
}
