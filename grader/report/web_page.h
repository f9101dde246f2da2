/* The frame of an HTML page that needs no other file. */
#ifndef SIMLAB_REPORT_WEB_PAGE_H
#define SIMLAB_REPORT_WEB_PAGE_H

#include "base/template.h"
#include "kit/kit.h"

/* Adds the file as a script element. */
bool web_add_script(const char *path, Text *out, Error *error);

/* The same for templates of a module. Spaces separate their names. */
bool web_add_scripts(const Kit *kit, const char *module, const char *names, Text *out,
                     Error *error);

/* `title` and `about` are plain text, and `body` is markup. */
bool web_page(const Kit *kit, const char *title, const char *about, const Text *body, Text *out,
              Error *error);

#endif
