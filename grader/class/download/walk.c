#include "class/download/walk.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    BLOCK_SIZE = 16 << 10,
    LONGEST_NAME = 4096,
    HELD_SIZE = 8 << 20,      /* an inner archive up to this size is read into memory */
    HELD_7Z_SIZE = 256 << 20, /* a 7z archive can be read only if all of it is in memory */
};

typedef struct {
    Visit visit;
    void *context;
    Error *error;
    struct stat skipped;
    char *lone_name; /* for the content of a lone compressed file */
} Walk;

/* An inner archive that is too large for memory. `bytes` holds its start, then each later block. */
typedef struct {
    Entry *entry;
    Text bytes;
    bool started;
} Stream;

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

void allowance_resume(Allowance *allowance)
{
    allowance->clock = cpu_seconds();
}

bool allowance_spend(Allowance *allowance, uint64_t bytes)
{
    const double now = cpu_seconds();
    allowance->seconds -= now - allowance->clock;
    allowance->clock = now;
    allowance->bytes -= bytes < allowance->bytes ? bytes : allowance->bytes;
    return allowance->bytes > 0 && allowance->seconds > 0.0;
}

static const char *archive_trouble(struct archive *archive)
{
    const char *said = archive_error_string(archive);
    return said ? said : "it is damaged";
}

static ssize_t read_block(Entry *entry, char *block)
{
    if (!entry->archive && entry->descriptor < 0) {
        entry->descriptor = open(entry->disk_path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    }
    const ssize_t got = entry->archive ? archive_read_data(entry->archive, block, BLOCK_SIZE)
                        : entry->descriptor >= 0 ? read(entry->descriptor, block, BLOCK_SIZE)
                                                 : -1;
    if (got < 0) {
        entry->trouble = entry->archive ? archive_trouble(entry->archive) : strerror(errno);
        return -1;
    }
    entry->bytes_read += (uint64_t)got;
    const uint64_t undeclared = (int64_t)entry->bytes_read > entry->size ? (uint64_t)got : 0;
    if (entry->allowance && !allowance_spend(entry->allowance, undeclared)) {
        entry->trouble = "it is too large";
        return -1;
    }
    return got;
}

bool entry_read(Entry *entry, size_t limit, Text *content)
{
    ssize_t got = 1;
    while (got > 0 && (!content || content->length <= limit)) {
        char block[BLOCK_SIZE];
        got = read_block(entry, block);
        if (got > 0 && content) {
            text_append(content, block, (size_t)got);
        }
    }
    return got >= 0;
}

void entry_pass(Entry *entry)
{
    const int format = archive_format(entry->archive) & ARCHIVE_FORMAT_BASE_MASK;
    const bool can_skip = archive_filter_count(entry->archive) == 1 &&
                          (format == ARCHIVE_FORMAT_ZIP || format == ARCHIVE_FORMAT_TAR);
    if (entry->kind == ENTRY_FILE && (entry->size < 0 || !can_skip)) {
        entry_read(entry, 0, NULL);
    }
}

static bool offer(const Walk *walk, Entry *entry, const char *raw_path)
{
    Text decoded = {0};
    Text path = {0};
    StringList parts = {0};
    const size_t length = utf8_cut(raw_path, LONGEST_NAME);
    if (raw_path[length]) {
        /* The start of the name still tells who sent it. */
        entry->trouble = "its name is longer than the limit of 4,096 bytes";
    }
    decode_text(raw_path, length, &decoded);
    list_split(&parts, text_string(&decoded), "/\\");
    text_add(&path, strspn(raw_path, "/\\") ? "/" : "");
    for (size_t i = 0; i < parts.count; i++) {
        if (strcmp(parts.items[i], ".") != 0) {
            escape_line(&path, parts.items[i]);
            text_add(&path, i + 1 < parts.count || entry->kind == ENTRY_FOLDER ? "/" : "");
        }
    }
    list_free(&parts);
    text_free(&decoded);
    entry->path = text_string(&path);
    entry->descriptor = -1;
    const bool ok = walk->visit(entry, walk->context, walk->error);
    if (entry->descriptor >= 0) {
        close(entry->descriptor);
    }
    entry->path = NULL;
    text_free(&path);
    return ok;
}

static EntryKind kind_of(mode_t mode)
{
    return S_ISDIR(mode) ? ENTRY_FOLDER : S_ISREG(mode) ? ENTRY_FILE : ENTRY_LINK;
}

/* Enables only the filters that are built into libarchive. Some of the others start programs. */
static struct archive *new_reader(void)
{
    struct archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_rar(archive);
    archive_read_support_format_rar5(archive);
    return archive;
}

/* Visits each entry, and then frees the archive. `status` is what opening the archive returned. */
static bool walk_archive(const Walk *walk, struct archive *archive, int status, const char *name)
{
    bool ok = true;
    struct archive_entry *header = NULL;
    while (ok && status >= ARCHIVE_WARN &&
           (status = archive_read_next_header(archive, &header)) >= ARCHIVE_WARN &&
           status != ARCHIVE_EOF) {
        const bool lone = archive_format(archive) == ARCHIVE_FORMAT_RAW;
        const char *path = lone ? walk->lone_name : archive_entry_pathname(header);
        Entry entry = {
            .kind = archive_entry_hardlink(header) ? ENTRY_LINK
                                                   : kind_of(archive_entry_filetype(header)),
            .size = archive_entry_size_is_set(header) ? archive_entry_size(header) : -1,
            .time = archive_entry_mtime(header),
            .archive = archive,
        };
        ok = offer(walk, &entry, path ? path : "/a name that cannot be read");
    }
    if (ok && status != ARCHIVE_EOF) {
        error_format(walk->error, "%s is not a whole archive that can be read (%s)", name,
                     archive_trouble(archive));
        ok = false;
    }
    archive_read_free(archive);
    return ok;
}

static la_ssize_t stream_more(struct archive *archive, void *context, const void **bytes)
{
    (void)archive;
    Stream *stream = context;
    if (stream->started) {
        text_truncate(&stream->bytes, 0);
        if (!entry_read(stream->entry, 0, &stream->bytes)) {
            return -1;
        }
    }
    stream->started = true;
    *bytes = stream->bytes.data;
    return (la_ssize_t)stream->bytes.length;
}

/* Reads the start of an inner archive. Returns how many of its bytes may be kept in memory, or 0 on
 * failure. */
static size_t hold_start(Entry *entry, Text *bytes, Error *error)
{
    size_t held = HELD_SIZE;
    bool readable = entry_read(entry, held, bytes);
    if (readable && starts_with(text_string(bytes), "7z\xbc\xaf")) {
        held = HELD_7Z_SIZE;
        readable = entry->size > (int64_t)held || entry_read(entry, held, bytes);
        if (entry->size > (int64_t)held || bytes->length > held) {
            error_format(error, "%s is a 7z archive over the limit of 256 MiB", entry->path);
            return 0;
        }
    }
    if (!readable) {
        error_format(error, "%s cannot be read (%s)", entry->path, entry->trouble);
    }
    return readable ? held : 0;
}

bool walk_inside(Entry *entry, const char *name, Visit visit, void *context, Error *error)
{
    const char *dot = strrchr(name, '.');
    const Walk walk = {visit, context, error,
                       .lone_name = copy_bytes(name, dot ? (size_t)(dot - name) : strlen(name))};
    Stream stream = {.entry = entry};
    const size_t held = hold_start(entry, &stream.bytes, error);
    bool ok = false;
    if (held > 0) {
        struct archive *archive = new_reader();
        archive_read_support_format_zip_streamable(archive);
        if (dot && has_word("gz bz2 xz zst", dot + 1) && !strstr(name, ".tar")) {
            archive_read_support_format_raw(archive);
        }
        const int status =
            stream.bytes.length <= held
                ? archive_read_open_memory(archive, text_string(&stream.bytes), stream.bytes.length)
                : archive_read_open(archive, &stream, NULL, stream_more, NULL);
        ok = walk_archive(&walk, archive, status, entry->path);
    }
    text_free(&stream.bytes);
    free(walk.lone_name);
    return ok;
}

/* The first `root` bytes of `path` are the download's own name. */
static bool walk_folder(const Walk *walk, Text *path, size_t root)
{
    StringList names = {0};
    folder_list(path->data, "", &names);
    const size_t length = path->length;
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        text_format(path, "/%s", names.items[i]);
        struct stat status = {.st_mode = S_IFREG};
        const bool open = lstat(path->data, &status) == 0 &&
                          (!S_ISDIR(status.st_mode) || access(path->data, R_OK | X_OK) == 0);
        Entry entry = {
            .kind = kind_of(status.st_mode),
            .size = status.st_size,
            .time = status.st_mtime,
            .trouble = open ? NULL : strerror(errno),
            .disk_path = path->data,
        };
        if (!open || status.st_ino != walk->skipped.st_ino ||
            status.st_dev != walk->skipped.st_dev) {
            ok = offer(walk, &entry, path->data + root + 1);
            if (ok && S_ISDIR(status.st_mode)) {
                ok = walk_folder(walk, path, root);
            }
        }
        text_truncate(path, length);
    }
    list_free(&names);
    return ok;
}

bool walk_download(const char *path, const char *skipped, Visit visit, void *context, Error *error)
{
    Walk walk = {.visit = visit, .context = context, .error = error};
    stat(skipped, &walk.skipped);
    /* libarchive gives names in the locale's encoding, and none that it cannot express. */
    setlocale(LC_CTYPE, "C.UTF-8");
    if (access(path, R_OK) != 0) {
        return FAILURE(error, "cannot read %s: %s", path, strerror(errno));
    }
    if (is_folder(path)) {
        Text place = {0};
        text_add(&place, path);
        const bool ok = walk_folder(&walk, &place, place.length);
        text_free(&place);
        return ok;
    }
    /* A zip is read through the index at its end, so an incomplete one is refused. */
    struct archive *archive = new_reader();
    return walk_archive(&walk, archive, archive_read_open_filename(archive, path, BLOCK_SIZE),
                        path);
}
