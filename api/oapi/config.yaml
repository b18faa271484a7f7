package: oapi
output: oapi.gen.go
generate:
  models: true
  echo-server: true
  strict-server: true
  embedded-spec: true
output-options:
  skip-prune: true # stream messages are in no operation's JSON
  name-normalizer: ToCamelCaseWithInitialisms
compatibility:
  always-prefix-enum-values: true
  preserve-original-operation-id-casing-in-embedded-spec: true
  schema-merging-behavior: v1
