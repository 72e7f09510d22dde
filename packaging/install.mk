# Installing and packaging. The libraries have the names of ROCm's, so they get a folder that the dynamic
# linker does not search. No installed file holds the prefix, so the tree can be moved.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^const Number = "\(.*\)"/\1/p' internal/version/version.go)

.PHONY: install uninstall package

# The shell reads these from the environment, so they may hold any character.
export PREFIX DESTDIR

install: all
	@VERSION=$(VERSION) packaging/install.sh "$$DESTDIR$$PREFIX"

uninstall:
	@packaging/install.sh --remove "$$DESTDIR$$PREFIX"

TREE := hipicd-$(VERSION)-linux-x86_64

package: all
	rm -rf build/dist
	VERSION=$(VERSION) packaging/install.sh --package build/dist/$(TREE)
	tar -C build/dist --owner=0 --group=0 --sort=name -czf build/dist/$(TREE).tar.gz $(TREE)
	cd packaging && VERSION=$(VERSION) TREE=../build/dist/$(TREE) $(GO) tool nfpm package --packager deb --target ../build/dist
	rm -rf build/dist/$(TREE)
