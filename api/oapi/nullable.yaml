# Request fields in which null means something other than leaving the field out get the generator's nullable type.
# Its nullable-type option would also change every answer, at the cost of a map for each field.
overlay: 1.0.0
info: {title: Go types for nullable request fields, version: 1.0.0}
actions:
  - target: $.components.schemas['NewRound','RoundChanges'].properties.date
    update:
      x-go-type: nullable.Nullable[openapi_types.Date]
      x-go-type-skip-optional-pointer: true
      x-omitempty: true
  - target: $.components.schemas['NewRound','RoundChanges'].properties.closes_at
    update:
      x-go-type: nullable.Nullable[time.Time]
      x-go-type-skip-optional-pointer: true
      x-omitempty: true
