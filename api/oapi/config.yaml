package: oapi
output: oapi.gen.go
generate:
  models: true
  echo-server: true
  strict-server: true
output-options:
  skip-prune: true # stream messages are in no operation's JSON
  overlay: {path: overlay.yaml}
  name-normalizer: ToCamelCaseWithInitialisms
compatibility:
  always-prefix-enum-values: true
  schema-merging-behavior: v1
