# install, uninstall and dist. handouts/manual/installing.md describes them.

.PHONY: install uninstall dist

INSTALL_ROOT = $(call quote,$(call given,DESTDIR)$(or $(call given,PREFIX),/usr/local))
RELEASE = simlab-$(shell sed -n 's/.*SIMLAB_VERSION "\(.*\)"/\1/p' grader/kit/kit.h)
SOURCES := Makefile README.md labs reference grader handouts tests \
    .ci .clang-format .clang-tidy .clangd .devcontainer .gitignore

install: all
	@sh grader/make/install.sh install $(INSTALL_ROOT) $(BUILD) \
	    $(call quote,$(call given,STAFF)) $(call quote,$(call given,ANSWERS))

uninstall:
	@sh grader/make/install.sh uninstall $(INSTALL_ROOT)

dist: $(BUILD)/simlab $(SUITES)
	@rm -rf $(BUILD)/dist
	@bash grader/make/stage.sh $(BUILD)/simlab $(BUILD)/dist/$(RELEASE) $(SOURCES)
	@tar -C $(BUILD)/dist --sort=name --owner=0 --group=0 -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	@rm -rf $(BUILD)/dist
	@echo $(BUILD)/$(RELEASE).tar.gz
