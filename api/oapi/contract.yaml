# The copy of the contract that the server validates against and serves. It is generated apart, to leave out overlay.yaml.
package: oapi
output: contract.gen.go
generate:
  embedded-spec: true
output-options:
  skip-prune: true
compatibility:
  preserve-original-operation-id-casing-in-embedded-spec: true
