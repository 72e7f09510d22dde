version: "2"

run:
  timeout: 10m

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usetesting
  settings:
    gocritic:
      disabled-checks:
        # It fires on the pointer checks that cgo generates.
        - dupSubExpr
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
