version: "2"

run:
  build-tags: [stack, faults]

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          deny:
            - {pkg: valyum/api, desc: handlers call the domain and never the reverse}
            - {pkg: valyum/store, desc: the domain declares the store methods it needs}
            - {pkg: valyum/cmd, desc: only cmd wires}
            - {pkg: github.com/labstack/echo, desc: HTTP belongs in api}
            - {pkg: github.com/jackc, desc: SQL belongs in store}
            - {pkg: github.com/riverqueue, desc: jobs belong in store}
        api:
          files: ["**/api/**"]
          deny:
            - {pkg: valyum/cmd, desc: only cmd wires}
            - {pkg: valyum/store, desc: handlers reach the store through the domain}
            - {pkg: github.com/jackc, desc: SQL belongs in store}
        store:
          files: ["**/store/**", "!$test"]
          deny:
            - {pkg: valyum/api, desc: the store knows only the domain}
            - {pkg: valyum/cmd, desc: only cmd wires}
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 25
  exclusions:
    presets:
      - std-error-handling # the errors of Close on readers, and of printing
    rules:
      # A test reads best as one story, however long.
      - {path: _test\.go, linters: [gocognit]}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [valyum]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
