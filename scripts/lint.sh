#!/usr/bin/env bash
# Checks the format and style of all code, tests included.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

need_debian shellcheck
need_conda lint 'golangci-lint>=2.9,<3'

unformatted=$(go list -f '{{.Dir}}' ./... | xargs -d '\n' gofmt -l | sort -u)
[[ -z $unformatted ]] || die "run gofmt on: $unformatted"
scripts/format.sh --dry-run --Werror || die "run make format"
go vet ./...
# golangci-lint opens the files that cgo's cached output and its own cache name, so neither may come from another
# checkout. With -trimpath, Go shares cgo's output between checkouts.
GOFLAGS="$(go env GOFLAGS) -trimpath=false" GOLANGCI_LINT_CACHE=$PWD/build/lint-cache \
	"$deps/lint/bin/golangci-lint" run ./...
shellcheck --external-sources scripts/*.sh cmd/hipicd/debian/*.sh packaging/*.sh packaging/*.bash .ci/run

# The project's cgo packages, with warnings as errors. The stubs that cgo writes for functions
# without a result have unused parameters. The test harness compiles test C with the same flags.
go list -f '{{if .CgoFiles}}{{.ImportPath}}{{end}}' ./... |
	CGO_CFLAGS='-O2 -Wall -Wextra -Werror -Wno-unused-parameter' xargs -r go build
