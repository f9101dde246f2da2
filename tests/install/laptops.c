/* Other people's computers: package managers, an old make, old kernel headers, and editors. */
#include "issue/issuing.h"

/* setup.sh sees only the named package manager, which prints what it is asked. It runs as a user.
 */
static Ran set_up_with(const char *manager, const char *packages)
{
    write_temp(formatted("bin/%s", manager), "#!/bin/sh\necho \"ran ${0##*/} $*\"\n");
    write_temp("bin/sudo", "#!/bin/sh\nprintf 'as root: '\nexec \"$@\"\n");
    write_temp("bin/id", "#!/bin/sh\necho 1000\n");
    sh_ok("chmod +x $T/bin/*; ln -s $(type -P cut tr env) $T/bin");
    return sh("PATH=$T/bin /bin/sh grader/make/setup.sh %s", packages);
}

static const struct {
    const char *manager;
    const char *runs;
} MANAGERS[] = {
    {"dnf",
     "\nas root: ran dnf install -y make gcc libasan glibc-devel pkgconf-pkg-config check-devel\n"},
    {"pacman", "\nas root: ran pacman -S --needed --noconfirm make gcc glibc pkgconf check\n"},
    {"brew", "\nran brew install pkgconf check\n"},
    {"unknown", "https://brew.sh"},
};

START_TEST(setup_gives_each_manager_its_own_names)
{
    const Ran ran = set_up_with(MANAGERS[_i].manager, "make gcc libc6-dev pkg-config check");
    ck_assert_int_eq(ran.status, 0);
    assert_has(ran.out, MANAGERS[_i].runs);
}
END_TEST

START_TEST(setup_knows_the_kits_packages_and_names_one_that_it_cannot_install)
{
    const Ran ran = set_up_with("pacman", sh_ok("make -n setup | sed 's/.*setup.sh//; s/>&2//'"));
    assert_has(ran.out, " jansson libarchive libsodium ");
    ck_assert_str_eq(ran.err, "Install this one yourself: what Debian calls libcsv-dev.\n");
}
END_TEST

/* These came after make 3.81, which is the one that macOS has. */
START_TEST(the_makefiles_use_nothing_newer_than_apples_make)
{
    const char *newer =
        "grep -nE '\\$\\((file|let|intcmp|guile) |(!|::)=|&:|\\.(ONESHELL|SHELLFLAGS|"
        "RECIPEPREFIX|EXTRA_PREREQS|WAIT|NOTINTERMEDIATE)|^undefine|: private |"
        "^define [^ ]* *[:+?]?=|MAKE_(HOST|TERM)|output-sync'";
    ck_assert_str_eq(sh("%s Makefile grader/make/*.mk grader/*/templates/Makefile", newer).out, "");
    sh_ok("echo 'A := $(file < b)' | %s", newer);
}
END_TEST

/* The copies lack what Linux has gained since 5.2. */
START_TEST(old_kernel_headers_are_enough)
{
    write_temp("old/linux/landlock.h", "#error too new\n");
    write_temp("old/asm/unistd.h", "#include_next <asm/unistd.h>\n#undef __NR_clone3\n"
                                   "#undef __NR_close_range\n#undef __NR_landlock_create_ruleset\n"
                                   "#undef __NR_landlock_add_rule\n"
                                   "#undef __NR_landlock_restrict_self\n");
    sh_ok("gcc -fsyntax-only -Werror -D_GNU_SOURCE -Igrader -isystem $T/old "
          "$(find grader -path '*/linux/*.c')");
    ck_assert_str_eq(
        sh("grep -rlE '<(linux/|sys/(prctl|ptrace|syscall))' grader | grep -v /linux/").out, "");
}
END_TEST

START_TEST(an_editor_finds_the_headers_in_the_kit_and_in_a_bundle)
{
    const char *check = "clang -fsyntax-only @compile_flags.txt $root/labs/orbit/*.c "
                        "$root/grader/checks/orbit/suite.c";
    sh_ok("root=$PWD; cd $(sed -n 's/.*CompilationDatabase: //p' .clangd); %s", check);
    sh_ok(NO_PANDOC "$SIMLAB start orbit $T/mine; cd $T/mine; root=.; %s", check);

    const json_t *container = sh_json("cmp {$T/mine/,}.devcontainer/devcontainer.json && "
                                      "cat .devcontainer/devcontainer.json");
    assert_has(string_at(container, "onCreateCommand"), "make setup");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, setup_gives_each_manager_its_own_names, MANAGERS);
    tcase_add_test(tests, setup_knows_the_kits_packages_and_names_one_that_it_cannot_install);
    tcase_add_test(tests, the_makefiles_use_nothing_newer_than_apples_make);
    tcase_add_test(tests, old_kernel_headers_are_enough);
    tcase_add_test(tests, an_editor_finds_the_headers_in_the_kit_and_in_a_bundle);
}
